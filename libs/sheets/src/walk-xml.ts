import { SaxesParser } from 'saxes';
import { damaged } from './zip';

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
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    visitor.open?.(local(name), attributes);
  });
  parser.on('text', (piece) => (text += piece));
  parser.on('cdata', (piece) => (text += piece));
  parser.on('closetag', ({ name }) => visitor.close?.(local(name), text));
  parser.on('error', (error) => {
    throw damaged(error);
  });
  return (chunk) => parser.write(decoder.decode(chunk, { stream: true }));
}

export async function walkXml(bytes: AsyncIterable<Uint8Array>, visitor: XmlVisitor): Promise<void> {
  const write = xmlWriter(visitor);
  for await (const chunk of bytes) write(chunk);
}
