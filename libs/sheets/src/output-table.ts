import { DateTime } from 'luxon';

/** Strings always stay text. Ids, phones and document numbers must therefore be strings, never numbers. */
export type OutputCell = string | number | Date | { fen: number } | null | undefined;

export interface OutputTable {
  header: readonly string[];
  rows: AsyncIterable<readonly OutputCell[]> | Iterable<readonly OutputCell[]>;
  /** Instants are written as the clocks of this zone show them. */
  zone: string;
}

const rowsPerBatch = 500;

export async function* inBatches(rows: OutputTable['rows']): AsyncGenerator<(readonly OutputCell[])[]> {
  const batch: (readonly OutputCell[])[] = [];
  for await (const row of rows) {
    if (batch.push(row) === rowsPerBatch) yield batch.splice(0);
  }
  if (batch.length > 0) yield batch;
}

export function inZone(instant: Date, zone: string): DateTime<true> {
  const time = DateTime.fromJSDate(instant, { zone });
  if (!time.isValid) throw new RangeError(`Cannot write a time in ${zone}: ${time.invalidReason}.`);
  return time;
}
