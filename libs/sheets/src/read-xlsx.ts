import { DateTime } from 'luxon';
import { maxColumns, type Sheet, type SheetRow } from './sheet';
import { cellTooLong } from './sheet-error';
import { walkXml, xmlWriter, type XmlVisitor } from './walk-xml';
import type { Zip } from './zip';

export const workbookPath = 'xl/workbook.xml';

/** Excel's own limits. */
const maxTextLength = 32_767;
const maxFormatLength = 255;
const daySeconds = 86_400;

interface Workbook {
  sheetPaths: Set<string>;
  /** The instant of date serial 0. */
  epochMs: number;
  strings: string[];
  isDateStyle: boolean[];
}

/** The visible worksheets, with every cell as the text that a CSV file would hold. */
export async function* readWorksheets(zip: Zip): AsyncGenerator<Sheet> {
  const workbook = {
    ...(await readIndex(zip)),
    strings: await readStrings(zip),
    isDateStyle: await readDateStyles(zip),
  };
  for (const path of workbook.sheetPaths) yield { format: 'xlsx', batches: readRows(zip.read(path), workbook) };
}

async function* readRows(xml: AsyncIterable<Uint8Array>, workbook: Workbook): AsyncGenerator<SheetRow[]> {
  const finished: SheetRow[] = [];
  let current: SheetRow = { row: 0, cells: [] };
  let cell: Record<string, string> = {};
  let column = -1;
  let value = '';
  const visitor: XmlVisitor = {
    open(name, attributes) {
      if (name === 'row') [current, column] = [{ row: Number(attributes.r ?? current.row + 1), cells: [] }, -1];
      if (name === 'c') [cell, value] = [attributes, ''];
    },
    close(name, text) {
      if (name === 'v' || name === 't') value += text;
      if (value.length > maxTextLength) {
        throw cellTooLong(maxTextLength, current.row);
      }
      if (name === 'row') finished.push(current);
      if (name !== 'c') return;
      column = cell.r ? columnIndex(cell.r) : column + 1;
      if (!value || column >= maxColumns) return;
      while (current.cells.length < column) current.cells.push('');
      current.cells[column] = cellText(value, cell, workbook);
    },
  };
  const write = xmlWriter(visitor);
  for await (const chunk of xml) {
    write(chunk);
    yield finished.splice(0);
  }
}

function cellText(value: string, { t: type = 'n', s: style = '0' }: Record<string, string>, book: Workbook): string {
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type !== 'n') return unescapeText(value);
  const number = Number(value);
  if (book.isDateStyle[Number(style)]) {
    const time = DateTime.fromMillis(book.epochMs + Math.round(number * daySeconds) * 1000, { zone: 'utc' });
    return time.toSQL({ includeOffset: false })?.slice(0, 19) ?? value;
  }
  // A spreadsheet keeps 15 digits. Written out, a longer number would look whole when it is not.
  return Math.abs(number) >= 1e15 ? number.toExponential(5).toUpperCase() : String(Number(number.toPrecision(15)));
}

function columnIndex(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + reference.charCodeAt(at) - 64;
  return column - 1;
}

function unescapeText(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

async function readIndex(zip: Zip): Promise<Pick<Workbook, 'sheetPaths' | 'epochMs'>> {
  const paths = new Map<string | undefined, string>();
  await walkXml(zip, 'xl/_rels/workbook.xml.rels', 5, {
    open: (_, { Id, Target = '' }) => paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  });
  const sheetPaths = new Set<string>();
  let epochMs = Date.UTC(1899, 11, 30);
  await walkXml(zip, workbookPath, 20, {
    open(name, { date1904, state = 'visible', 'r:id': id }) {
      if (date1904 === '1' || date1904 === 'true') epochMs = Date.UTC(1904, 0, 1);
      if (name === 'sheet' && state === 'visible') sheetPaths.add(paths.get(id) ?? '');
    },
  });
  return { sheetPaths, epochMs };
}

async function readStrings(zip: Zip): Promise<string[]> {
  const strings: string[] = [];
  let runs: string[] = [];
  await walkXml(zip, 'xl/sharedStrings.xml', 50, {
    close(name, text) {
      if (name === 't') runs.push(text);
      // A phonetic guide (pinyin above a name) is not part of the text.
      if (name === 'rPh') runs.pop();
      if (name !== 'si') return;
      strings.push(unescapeText(runs.join('')));
      runs = [];
    },
  });
  return strings;
}

/** A date is a number whose style shows it as one. */
async function readDateStyles(zip: Zip): Promise<boolean[]> {
  const customFormats = new Map<string | undefined, string>();
  const isDateStyle: boolean[] = [];
  const builtInDate = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
  await walkXml(zip, 'xl/styles.xml', 20, {
    open(name, { numFmtId = '0', formatCode = '' }) {
      if (name === 'numFmt')
        customFormats.set(numFmtId, formatCode.slice(0, maxFormatLength).replace(/"[^"]*"|\[[^\]]*]|[\\_*]./g, ''));
      // Only the styles from here on are those that cells point at.
      if (name === 'cellXfs') isDateStyle.length = 0;
      if (name !== 'xf') return;
      const custom = customFormats.get(numFmtId);
      isDateStyle.push(custom === undefined ? builtInDate.test(numFmtId) : /[ymdh]/i.test(custom));
    },
  });
  return isDateStyle;
}
