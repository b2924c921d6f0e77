import { analyse } from 'chardet';
import { SheetError } from './sheet-error';

const encodings = ['UTF-8', 'GB18030', 'UTF-16LE', 'UTF-16BE'];
const headBytes = 64 * 1024;

/** Text in pieces, of which the first is long enough to hold a table's header. */
export async function* decodeText(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decode = (chunk: Uint8Array, stream: boolean): string => {
    decoder ??= new TextDecoder(analyse(chunk).find(({ name }) => encodings.includes(name))?.name, { fatal: true });
    try {
      return decoder.decode(chunk, { stream });
    } catch {
      throw new SheetError('NOT_TEXT', {
        zh: '文件不是 UTF-8、GB18030 或 UTF-16 文本。请另存为 .xlsx 或 CSV UTF-8。',
        en: 'The file is not UTF-8, GB18030 or UTF-16 text. Save it as .xlsx or CSV UTF-8.',
      });
    }
  };

  let held = Buffer.alloc(0);
  for await (const chunk of bytes) {
    held = Buffer.concat([held, chunk]);
    if (held.length < headBytes) continue;
    yield decode(held, true);
    held = Buffer.alloc(0);
  }
  yield decode(held, false);
}
