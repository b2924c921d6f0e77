import type { OrderPaid } from '@frontrow/contracts/order';
import type { Transaction } from '@frontrow/database';
import { postEntries } from '../ledger/post-entries';

/** Shares out the capture that paid an order among its lines. Any other capture stays unallocated until refunded. */
export async function allocateCapture(tx: Transaction, order: OrderPaid, occurredAt: Date): Promise<void> {
  const { paymentId, orderId, showId, lines } = order;
  if (paymentId === null) return;
  const isFirst = await tx.run('UPDATE payment SET paidLines = ? WHERE id = ? AND paidLines IS NULL', [
    JSON.stringify(lines),
    paymentId,
  ]);
  if (!isFirst) return;
  const source = { showId, orderId, sourceId: paymentId, occurredAt };
  await postEntries(
    tx,
    lines.map(({ lineId, priceFen, discountFen }) => ({
      ...source,
      kind: 'sale',
      debit: 'unallocated',
      credit: 'deferred',
      amountFen: priceFen - discountFen,
      lineId,
    })),
  );
}
