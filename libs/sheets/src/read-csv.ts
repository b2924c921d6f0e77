import Papa from 'papaparse';
import { decodeText } from './decode-text';
import { maxColumns, maxRowsAboveHeader, type HeaderScore, type SheetRow } from './sheet';
import { SheetError } from './sheet-error';

const delimiters = [',', ';', '\t', '|', '，'];
const maxRowLength = 1_000_000;

// Excel obeys this first line and does not show it, so it takes no row number.
const sepLine = /^"?sep=.?"?\r?\n/i;

export async function* readCsv(bytes: AsyncIterable<Uint8Array>, score: HeaderScore): AsyncGenerator<SheetRow[]> {
  let delimiter: string | undefined;
  let pending = '';
  let row = 0;

  const takeRows = (isEnd: boolean): SheetRow[] => {
    // A final carriage return waits, as its line feed may open the next piece.
    const text = pending.replace(isEnd ? /\r\n?/g : /\r\n|\r(?!$)/g, '\n');
    delimiter ??= chooseDelimiter(text, score);
    const parser = new Papa.Parser({ delimiter, newline: '\n' });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !isEnd);
    const misquoted = errors.find((error) => (error.row ?? 0) < data.length);
    pending = text.slice(meta.cursor);
    if (misquoted || pending.length > maxRowLength) {
      const at = row + (misquoted?.row ?? data.length) + 1;
      if (!misquoted && !pending.includes('\n')) {
        throw new SheetError(
          'ROW_TOO_LONG',
          { zh: `这一行超过了 ${maxRowLength} 个字符。`, en: `The row is longer than ${maxRowLength} characters.` },
          at,
        );
      }
      throw new SheetError(
        'BAD_QUOTES',
        {
          zh: '有单元格以引号开头，却没有以引号结束。',
          en: 'A cell opens with a quotation mark and does not end with one.',
        },
        at,
      );
    }
    return data.map((cells) => ({ row: ++row, cells: cells.length > maxColumns ? cells.slice(0, maxColumns) : cells }));
  };

  for await (const piece of decodeText(bytes)) {
    pending += delimiter ? piece : piece.replace(sepLine, '');
    yield takeRows(false);
  }
  yield takeRows(true);
}

/** The one that reveals the header. Counting them instead would be misled by titles and by cells that end in a tab. */
function chooseDelimiter(head: string, score: HeaderScore): string {
  const scores = delimiters.map((delimiter) => {
    const { data } = Papa.parse<string[]>(head, { delimiter, newline: '\n', preview: maxRowsAboveHeader + 1 });
    return Math.max(0, ...data.map(score));
  });
  return delimiters[scores.indexOf(Math.max(...scores))] ?? ',';
}
