import { Database, type Sql } from '@frontrow/database';
import { Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

const ENTRIES_PER_STEP = 20_000;
const GROUP = 'day, showId, kind, debit, credit';

/** The whole ledger, to select sums from: the totals so far, and the few entries that are newer. */
export const SUMMED_LEDGER = `(
  SELECT ${GROUP}, amountFen, entryCount FROM ledger_total
  UNION ALL
  SELECT ${GROUP}, amountFen, 1 FROM ledger_entry
  WHERE number > (SELECT summedThrough FROM ledger_cursor WHERE id = 1)
) ledger`;

/** Sums entries by day and show in the background, so that reports stay quick and no capture waits on a counter. */
@Injectable()
export class LedgerTotals {
  constructor(private readonly database: Database) {}

  @Job({ everyMs: 30_000 })
  async run(signal?: AbortSignal): Promise<void> {
    const last = await this.database.transaction(async (tx) => {
      // Postings share this lock, so once we have it no lower number can still be committed.
      await tx.row('SELECT id FROM ledger_lock WHERE id = 1 FOR UPDATE');
      return (await tx.row<{ last: number | null }>('SELECT MAX(number) AS last FROM ledger_entry'))?.last ?? 0;
    });
    while (!signal?.aborted && (await this.database.transaction((tx) => sumStep(tx, last))));
  }
}

async function sumStep(tx: Sql, last: number): Promise<boolean> {
  const cursor = await tx.row<{ summedThrough: number }>('SELECT * FROM ledger_cursor WHERE id = 1 FOR UPDATE');
  if (!cursor || cursor.summedThrough >= last) return false;
  const through = Math.min(cursor.summedThrough + ENTRIES_PER_STEP, last);
  await tx.run(
    `INSERT INTO ledger_total
     SELECT * FROM (SELECT ${GROUP}, SUM(amountFen) AS addedFen, COUNT(*) AS added FROM ledger_entry
                    WHERE number > ? AND number <= ? GROUP BY ${GROUP}) step
     ON DUPLICATE KEY UPDATE amountFen = amountFen + addedFen, entryCount = entryCount + added`,
    [cursor.summedThrough, through],
  );
  await tx.run('UPDATE ledger_cursor SET summedThrough = ? WHERE id = 1', [through]);
  return true;
}
