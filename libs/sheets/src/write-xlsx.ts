import { PassThrough, Readable } from 'node:stream';
import yazl from 'yazl';
import { inBatches, inZone, type OutputCell, type OutputTable } from './output-table';
import { SheetError } from './sheet-error';
import { fixedParts, mainNamespace, sheetPath, styles } from './xlsx-parts';

const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const maxSheetRows = 1_048_576;
const maxCellLength = 32_767;
const serialOfUnixEpoch = 25_569;
const dayMs = 86_400_000;

/** Takes rows only as fast as the result is read, which the streaming writers of workbook libraries do not. */
export function writeXlsx(table: OutputTable): Readable {
  const zip = new yazl.ZipFile();
  const sheet = Readable.from(sheetXml(table), { objectMode: false });
  const output = zip.outputStream.pipe(new PassThrough());
  sheet.on('error', (error) => output.destroy(error));
  output.on('close', () => sheet.destroy());
  for (const [path, xml] of Object.entries(fixedParts)) zip.addBuffer(Buffer.from(declaration + xml), path);
  zip.addReadStream(sheet, sheetPath);
  zip.end();
  return output;
}

async function* sheetXml({ header, rows, zone }: OutputTable): AsyncGenerator<string> {
  let rowCount = 0;
  const rowXml = (cells: readonly OutputCell[]): string => {
    if (++rowCount > maxSheetRows) {
      throw new SheetError('TOO_MANY_ROWS', {
        zh: `工作表最多容纳 ${maxSheetRows} 行，请导出为 CSV。`,
        en: `A worksheet holds ${maxSheetRows} rows. Export this as CSV.`,
      });
    }
    const textStyle = rowCount === 1 ? styles.heading : styles.text;
    const xml = cells.map((cell, column) => cellXml(cell, `${columnName(column)}${rowCount}`, textStyle, zone));
    return `<row r="${rowCount}">${xml.join('')}</row>`;
  };

  yield `${declaration}<worksheet xmlns="${mainNamespace}">
    <sheetViews><sheetView workbookViewId="0">
      <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
    </sheetView></sheetViews>
    <cols><col min="1" max="${header.length}" width="24" customWidth="1"/></cols>
    <sheetData>${rowXml(header)}`;
  for await (const batch of inBatches(rows)) yield batch.map(rowXml).join('');
  yield '</sheetData></worksheet>';
}

function cellXml(cell: OutputCell, reference: string, textStyle: number, zone: string): string {
  const numberXml = (value: number, style = 0): string => `<c r="${reference}" s="${style}"><v>${value}</v></c>`;
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'number') return Number.isFinite(cell) ? numberXml(cell) : '';
  if (cell instanceof Date) {
    return numberXml((cell.getTime() + inZone(cell, zone).offset * 60_000) / dayMs + serialOfUnixEpoch, styles.time);
  }
  if (typeof cell === 'object') return numberXml(cell.fen / 100, styles.money);
  const text = escapeText(cell.slice(0, maxCellLength));
  return `<c r="${reference}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

/** XML cannot hold control characters, so workbooks spell them _x0007_, and must guard text that looks the same. */
function escapeText(text: string): string {
  const hex = (character: string): string => character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return text
    .replace(/(?![\t\n])[\p{Cc}\ufffe\uffff]|_(?=x[\da-fA-F]{4}_)/gu, (character) => `_x${hex(character)}_`)
    .replace(/[&<>]/g, (character) => `&#x${hex(character)};`);
}

function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
