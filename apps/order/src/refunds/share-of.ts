import type { RefundedLine } from '@frontrow/contracts/order';
import type { OrderLineRow, OrderRow } from '../orders/order-row';

/** Splits what a channel took for a line. The fee is rounded down, and the rest goes back. */
export function shareOf(order: OrderRow, line: OrderLineRow, feePercent: number = 0): RefundedLine {
  const paidFen = order.paymentId ? line.priceFen - line.discountFen : 0;
  const feeFen = Math.floor((paidFen * feePercent) / 100);
  return { lineId: line.id, refundFen: paidFen - feeFen, feeFen };
}
