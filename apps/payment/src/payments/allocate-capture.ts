import type { OrderPaid } from '@frontrow/contracts/order';
import type { Transaction } from '@frontrow/database';
import { PerRow } from '@frontrow/state-machine';
import { postEntries, type Posting } from '../ledger/post-entries';

type Sale = OrderPaid & { occurredAt: Date };

/** Shares out the capture that paid each order among its lines. Any other capture stays unallocated until refunded. */
export async function allocateCaptures(tx: Transaction, sales: Sale[]): Promise<void> {
  const unallocated = await tx.rows<{ id: string }>(
    'SELECT id FROM payment WHERE id IN (?) AND paidLines IS NULL FOR UPDATE',
    [sales.map(({ paymentId }) => paymentId)],
  );
  const ids = unallocated.map(({ id }) => id);
  const fresh = sales.filter((sale): sale is Sale & { paymentId: string } => ids.includes(sale.paymentId ?? ''));
  if (fresh.length === 0) return;

  const paidLines = new PerRow('id', new Map(fresh.map(({ paymentId, lines }) => [paymentId, JSON.stringify(lines)])));
  await tx.run('UPDATE payment SET paidLines = ? WHERE id IN (?)', [paidLines, ids]);
  const postings = fresh.flatMap(({ paymentId, orderId, showId, lines, occurredAt }) =>
    lines.map(({ lineId, priceFen, discountFen }): Posting => {
      const source = { showId, orderId, lineId, sourceId: paymentId, occurredAt };
      return { ...source, kind: 'sale', debit: 'unallocated', credit: 'deferred', amountFen: priceFen - discountFen };
    }),
  );
  await postEntries(tx, postings);
}
