import type { EntryKind, LedgerAccount } from '@frontrow/contracts/payment';
import type { Transaction } from '@frontrow/database';
import { dayOf } from '../beijing-days';

/** One amount, debited to one account and credited to another, so the books cannot fail to balance. */
export interface Posting {
  kind: EntryKind;
  debit: LedgerAccount;
  credit: LedgerAccount;
  /** A negative amount is posted the other way round, and zero not at all. */
  amountFen: number;
  showId: string;
  orderId?: string | null;
  lineId?: string | null;
  /** The payment, refund, statement or show that gave rise to it. */
  sourceId: string;
  occurredAt: Date;
}

/** The only code that writes to the ledger. It is called in the transaction that makes the entries true. */
export async function postEntries(tx: Transaction, postings: Posting[]): Promise<void> {
  const moving = postings.filter(({ amountFen }) => amountFen !== 0);
  if (moving.length === 0) return;
  // Shared, so postings do not wait for each other, but locking a month waits for them.
  const lock = await tx.row<{ lockedThrough: string | null }>(
    'SELECT lockedThrough FROM ledger_lock WHERE id = 1 LOCK IN SHARE MODE',
  );
  const now = new Date();
  const rows = moving.map(({ kind, debit, credit, amountFen, showId, orderId, lineId, sourceId, occurredAt }) => {
    const isLocked = dayOf(occurredAt).slice(0, 7) <= (lock?.lockedThrough ?? '');
    const movement = amountFen > 0 ? [debit, credit, amountFen] : [credit, debit, -amountFen];
    return [dayOf(isLocked ? now : occurredAt), kind, ...movement, showId, orderId, lineId, sourceId, occurredAt, now];
  });
  await tx.run(
    `INSERT INTO ledger_entry
       (day, kind, debit, credit, amountFen, showId, orderId, lineId, sourceId, occurredAt, postedAt) VALUES ?`,
    [rows],
  );
}
