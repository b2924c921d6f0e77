import type { ChannelName } from '@frontrow/contracts/payment';
import { inBatches, type Sql } from '@frontrow/database';
import { addDays, startOf } from '../beijing-days';
import { attemptNoOf, readNumber, refundNoOf } from '../channels/merchant-numbers';
import { DayBook } from './day-book';

const PAGE = 2000;
/** Room for what is recorded between counting and reading. */
const SPARE = 10_000;

/** A statement lists a payment on the day it was paid, and a refund on the day it was accepted. */
const sides = [
  { table: 'payment', time: 'paidAt', round: '0' },
  { table: 'refund', time: 'acceptedAt', round: 'round' },
];

export interface OurMovement {
  id: string;
  /** 0 for a payment. */
  round: number;
  amountFen: number;
  orderId: string;
  showId: string;
  at: Date | null;
}

export async function readDayBook(sql: Sql, channel: ChannelName, day: string): Promise<DayBook> {
  const [start, end] = [startOf(day), startOf(addDays(day, 1))];
  let capacity = SPARE;
  for (const { table, time } of sides) {
    const counting = `SELECT COUNT(*) AS count FROM ${table} WHERE channel = ? AND ${time} >= ? AND ${time} < ?`;
    capacity += (await sql.row<{ count: number }>(counting, [channel, start, end]))?.count ?? 0;
  }
  const book = new DayBook(capacity);
  for (const { table, time, round } of sides) {
    for (let last: Pick<OurMovement, 'id' | 'at'> | undefined = { id: '', at: start }; last;) {
      const page: Omit<OurMovement, 'orderId'>[] = await sql.rows(
        `SELECT id, ${round} AS round, amountFen, showId, ${time} AS at FROM ${table} FORCE INDEX (${time})
         WHERE channel = ? AND ${time} < ? AND (${time} > ? OR (${time} = ? AND id > ?)) ORDER BY ${time}, id LIMIT ?`,
        [channel, end, last.at, last.at, last.id, PAGE],
      );
      for (const row of page) book.add(row.round ? refundNoOf(row) : attemptNoOf(row.id), row.amountFen, row.showId);
      last = page[PAGE - 1];
    }
  }
  return book;
}

/** What each number names, whatever its day or state. An earlier number of a refund finds the refund too. */
export async function findMovements(
  sql: Sql,
  channel: ChannelName,
  numbers: string[],
): Promise<Map<string, OurMovement>> {
  const found = new Map<string, OurMovement>();
  for (const batch of inBatches(numbers)) {
    const parts = batch.map((number) => ({ number, id: '', round: 0, ...readNumber(number) }));
    for (const { table, time, round } of sides) {
      const rows = await sql.rows<OurMovement>(
        `SELECT id, ${round} AS round, amountFen, orderId, showId, ${time} AS at FROM ${table}
         WHERE id IN (?) AND channel = ?`,
        [parts.map(({ id }) => id), channel],
      );
      const byId = new Map(rows.map((row) => [row.id, row]));
      for (const { number, id, round } of parts) {
        const row = byId.get(id);
        if (row && round <= row.round && round > 0 === row.round > 0) found.set(number, row);
      }
    }
  }
  return found;
}
