import { SaxesParser } from 'saxes';
import { SheetError } from './sheet-error';
import { damaged, type Zip } from './zip';

const maxDepth = 50;
/** The parser holds a tag or a text whole. The longest cell that Excel allows takes a tenth of this. */
const maxBytesBetweenTags = 2 ** 20;

/** Names come without their namespace prefix, which some writers add. */
export interface XmlVisitor {
  open?(name: string, attributes: Record<string, string>): void;
  /** `text` is what stood since the last tag opened. */
  close?(name: string, text: string): void;
}

/** A function that takes a document piece by piece and shows it to the visitor. */
export function xmlWriter(visitor: XmlVisitor): (chunk: Uint8Array) => void {
  const parser = new SaxesParser();
  const decoder = new TextDecoder();
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let depth = 0;
  let bytesSinceTag = 0;
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > maxDepth) throw damaged(`its XML is nested more than ${maxDepth} deep`);
    text = '';
    bytesSinceTag = 0;
    visitor.open?.(local(name), attributes);
  });
  parser.on('text', (piece) => (text += piece));
  parser.on('cdata', (piece) => (text += piece));
  parser.on('closetag', ({ name }) => {
    depth--;
    visitor.close?.(local(name), text);
  });
  parser.on('error', (error) => {
    throw damaged(error);
  });
  return (chunk) => {
    if (bytesSinceTag > maxBytesBetweenTags) throw damaged('a cell or tag is over 1 MB');
    bytesSinceTag += chunk.length;
    parser.write(decoder.decode(chunk, { stream: true }));
  };
}

/** For a part whose content is kept in memory, and which therefore has a limit of its own. */
export async function walkXml(zip: Zip, path: string, maxMegabytes: number, visitor: XmlVisitor): Promise<void> {
  const write = xmlWriter(visitor);
  let bytes = 0;
  for await (const chunk of zip.read(path)) {
    if ((bytes += chunk.length) > maxMegabytes * 2 ** 20) {
      throw new SheetError('FILE_TOO_LARGE', {
        zh: `工作簿中的 ${path} 超过了 ${maxMegabytes} MB 的上限，请另存为 CSV。`,
        en: `The workbook's ${path} is over the limit of ${maxMegabytes} MB. Save the table as CSV.`,
      });
    }
    write(chunk);
  }
}
