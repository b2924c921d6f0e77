import { HeaderReader } from './header';
import { openSheets } from './open-sheets';
import { maxRowsAboveHeader, type TableLimits, type TableSource } from './sheet';
import { SheetError } from './sheet-error';
import { TableRow, type TableLayout } from './table-row';

const maxSheets = 200;
/** A worksheet that was formatted to its last row has this many. */
const worksheetRows = 2 ** 20;

export interface TableShape<Column extends string> {
  /** The headings that each column may have, best first. Case, spaces and punctuation do not matter. */
  columns: Record<Column, readonly string[]>;
  /** The header is the first row that names all of these. */
  required: readonly NoInfer<Column>[];
  limits: TableLimits;
}

/** The filled rows below the header, in batches, from CSV (bare, gzipped or zipped) or xlsx. Throws `SheetError`. */
export async function* readTable<Column extends string>(
  source: TableSource,
  { columns, required, limits }: TableShape<Column>,
): AsyncGenerator<TableRow<Column>[]> {
  const header = new HeaderReader(columns);
  let missing = required;
  let rowCount = 0;
  let blankCount = 0;
  let sheetsLeft = maxSheets;

  for await (const { format, batches } of openSheets(source, limits, (cells) => header.columnsIn(cells).size)) {
    if (sheetsLeft-- === 0) {
      throw new SheetError('FILE_TOO_LARGE', {
        zh: `文件中的工作表超过了 ${maxSheets} 个。`,
        en: `The file has over ${maxSheets} sheets.`,
      });
    }
    const isSecondTable = rowCount > 0;
    let layout: TableLayout<Column> | undefined;
    sheet: for await (const batch of batches) {
      const rows: TableRow<Column>[] = [];
      for (const { row, cells } of batch) {
        if (cells.every((cell) => cell.trim() === '')) {
          // Line ends that were converted twice leave a blank after every row.
          if (++blankCount <= worksheetRows + rowCount) continue;
          throw new SheetError('TOO_MANY_ROWS', {
            zh: '文件中的空行超过了一百万行，请先删除。',
            en: 'The file has over a million blank rows. Delete them.',
          });
        }
        if (layout) {
          rows.push(new TableRow(row, cells, layout));
          continue;
        }
        if (row > maxRowsAboveHeader + 1) break sheet;
        const named = header.columnsIn(cells);
        const absent = required.filter((column) => !named.has(column));
        if (absent.length < missing.length) missing = absent;
        if (absent.length === 0) layout = { format, places: header.places({ row, cells }) };
      }
      if (rows.length === 0) continue;
      if (isSecondTable)
        throw new SheetError('SEVERAL_TABLES', {
          zh: '有多个工作表含有这样的表格，请每次只上传一个。',
          en: 'Several sheets hold such a table. Bring one at a time.',
        });
      if ((rowCount += rows.length) > limits.maxRows) {
        throw new SheetError('TOO_MANY_ROWS', {
          zh: `表格超过了 ${limits.maxRows} 行的上限。`,
          en: `The table is over the limit of ${limits.maxRows} rows.`,
        });
      }
      yield rows;
    }
  }

  if (missing.length > 0) {
    const wanted = missing.map((column) => columns[column].slice(0, 2));
    throw new SheetError('HEADER_MISSING', {
      zh: `没有找到表头。表头需要包含这些列：${wanted.map((names) => names.join(' 或 ')).join('；')}。`,
      en: `No header row was found. It needs these columns: ${wanted.map((names) => names.join(' or ')).join('; ')}.`,
    });
  }
}
