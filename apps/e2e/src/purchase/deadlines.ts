import type { Order } from '@frontrow/contracts/order';
import type { TestBox } from '../support/test-box';

/** Brings the deadline forward to now, wherever it is recorded. */
export async function runOutOfTime(box: TestBox, { id }: Order): Promise<void> {
  const longAgo = new Date(Date.now() - 600_000);
  await box.database('payment').run('UPDATE payment SET expiresAt = ? WHERE orderId = ?', [longAgo, id]);
  await box.database('order').run('UPDATE orders SET expiresAt = ? WHERE id = ?', [new Date(), id]);
}
