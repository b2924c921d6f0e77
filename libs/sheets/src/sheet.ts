import { SheetError } from './sheet-error';

/** The path of a file, or its bytes. */
export type TableSource = string | Uint8Array;

export interface TableLimits {
  maxBytes: number;
  /** Of a gzip stream, or of all the files in a zip or xlsx. */
  maxUnzippedBytes: number;
  /** Below the header, not counting blank ones. */
  maxRows: number;
}

export interface SheetRow {
  /** As a spreadsheet numbers it, from 1. */
  row: number;
  cells: string[];
}

/** A CSV file or a worksheet. Rows come in batches, because awaiting each one would cost more than reading it. */
export interface Sheet {
  format: 'csv' | 'xlsx';
  batches: AsyncIterable<SheetRow[]>;
}

/** How many of the columns that the reader wants are named in these cells. */
export type HeaderScore = (cells: string[]) => number;

export const maxRowsAboveHeader = 100;
/** Columns further right are not read. */
export const maxColumns = 256;

export const chunkBytes = 64 * 1024;

export function* slices(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
}

export function requireSize(bytes: number, maxBytes: number, unzipped?: 'unzipped'): void {
  if (bytes <= maxBytes) return;
  const limit = `${maxBytes / 2 ** 20} MB`;
  throw new SheetError('FILE_TOO_LARGE', {
    zh: `文件${unzipped ? '解压后' : ''}超过了 ${limit} 的上限。`,
    en: `${unzipped ? 'Unzipped, the' : 'The'} file is over the limit of ${limit}.`,
  });
}
