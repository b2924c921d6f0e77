import { on } from 'node:events';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import { requireSize, slices, type TableSource } from './sheet';
import { SheetError } from './sheet-error';

const maxEntries = 5000;

export interface Zip {
  /** One character a byte: zips do not say how names are encoded, and only their ASCII parts matter here. */
  names: string[];
  /** Nothing, if there is no such entry. */
  read(name: string): AsyncIterable<Uint8Array>;
  close(): void;
}

export async function openZip(source: TableSource, maxUnzippedBytes: number): Promise<Zip> {
  const options = { autoClose: false, decodeStrings: false };
  const file = await new Promise<yauzl.ZipFile>((resolve, reject) => {
    const settle = (error: Error | null, opened: yauzl.ZipFile): void =>
      error ? reject(damaged(error)) : resolve(opened);
    if (typeof source === 'string') yauzl.open(source, { ...options, lazyEntries: true }, settle);
    else yauzl.fromBuffer(Buffer.from(source), { ...options, lazyEntries: true }, settle);
  });

  const entries = new Map<string, yauzl.Entry>();
  try {
    if (file.entryCount > maxEntries)
      throw new SheetError('FILE_TOO_LARGE', {
        zh: `压缩包中的文件超过了 ${maxEntries} 个。`,
        en: `The zip has over ${maxEntries} files.`,
      });
    const listing = on(file, 'entry', { close: ['end'] }) as AsyncIterable<[yauzl.Entry]>;
    let unzippedBytes = 0;
    file.readEntry();
    for await (const [entry] of listing) {
      // The declared size can be trusted, because yauzl stops a stream that outgrows it.
      requireSize((unzippedBytes += entry.uncompressedSize), maxUnzippedBytes, 'unzipped');
      entries.set(entry.fileNameRaw.toString('latin1'), entry);
      file.readEntry();
    }
  } catch (error) {
    file.close();
    throw damaged(error);
  }

  return {
    names: [...entries.keys()],
    async *read(name) {
      const entry = entries.get(name);
      if (!entry) return;
      try {
        const open = promisify<yauzl.Entry, AsyncIterable<Uint8Array>>(file.openReadStream.bind(file));
        // An entry that is stored unpacked arrives in one piece.
        for await (const piece of await open(entry)) yield* slices(piece);
      } catch (error) {
        throw damaged(error);
      }
    },
    close: () => file.close(),
  };
}

export function damaged(error: unknown): SheetError {
  if (error instanceof SheetError) return error;
  const detail = error instanceof Error ? error.message : String(error);
  return new SheetError('FILE_DAMAGED', {
    zh: '文件已损坏或不完整，请重新保存或下载。',
    en: `The file is damaged or incomplete (${detail}). Save or download it again.`,
  });
}
