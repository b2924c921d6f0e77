import { Readable } from 'node:stream';
import Papa from 'papaparse';
import { inBatches, inZone, type OutputCell, type OutputTable } from './output-table';

const formulaStart = /^\s*[-=+@＝＋－＠]/;
const numberOrDateStart = /^[\d.(¥$]/;

export function writeCsv({ header, rows, zone }: OutputTable): Readable {
  const lines = (batch: (readonly OutputCell[])[]): string => {
    const texts = batch.map((row) => row.map((cell) => cellText(cell, zone)));
    // Quoted throughout, so that where Excel splits on semicolons none inside a cell can start a formula.
    return `${Papa.unparse(texts, { quotes: true })}\r\n`;
  };
  async function* pieces(): AsyncGenerator<string> {
    // Without the byte order mark, Chinese Excel reads UTF-8 as GBK.
    yield `\ufeff${lines([header])}`;
    for await (const batch of inBatches(rows)) yield lines(batch);
  }
  return Readable.from(pieces(), { objectMode: false });
}

function cellText(cell: OutputCell, zone: string): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'number') return String(cell);
  if (cell instanceof Date) return inZone(cell, zone).toSQL({ includeOffset: false }).slice(0, 19);
  if (typeof cell === 'object') return (cell.fen / 100).toFixed(2);
  if (formulaStart.test(cell)) return `'${cell}`;
  // An unseen tab keeps Excel from rounding an id, dropping its leading zeros, or reading seat 3-5 as a date.
  return numberOrDateStart.test(cell) ? `${cell}\t` : cell;
}
