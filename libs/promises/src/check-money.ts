import type { OrderFacts } from '@frontrow/contracts/order';
import type { Purchase } from './facts';
import { finding, type Finding } from './findings';

/** Holds an order's captures and refunds against what the order says. */
export function* checkMoney({ orderId, order, money }: Purchase): Generator<Finding> {
  const { captures = [], refunds = [] } = money ?? {};
  const ids = { orderId, showId: order?.showId };

  for (const [index, { id: paymentId, amountFen, transactionId, allocated }] of captures.entries()) {
    const refundedFen = sumFen(refunds.filter((refund) => refund.paymentId === paymentId));
    const isRequested = order?.refundRequests.some((request) => request.paymentId === paymentId);
    if (refundedFen > amountFen) yield finding('capture_over_refunded', { ...ids, paymentId });
    if (order?.paymentId !== paymentId && refundedFen < amountFen && !isRequested) {
      yield finding(order?.paidAt ? 'extra_capture_kept' : 'captured_but_unpaid', { ...ids, paymentId });
    }
    const repeatsOne = captures
      .slice(0, index)
      .some((other) => (transactionId && other.transactionId === transactionId) || (allocated && other.allocated));
    if (repeatsOne) yield finding('capture_counted_twice', { ...ids, paymentId });
  }
  if (!order) return;

  const capturedFen = captures.find(({ id }) => id === order.paymentId)?.amountFen ?? order.totalFen;
  const linesFen = order.lines.reduce((sum, { dueFen }) => sum + dueFen, 0);
  if (capturedFen !== order.totalFen || linesFen !== order.totalFen) yield finding('amounts_differ', ids);

  for (const { id: refundId, paymentId, amountFen } of order.refundRequests) {
    const refund = refunds.find(({ id }) => id === refundId);
    if (paymentId && !refund) yield finding('refund_not_recorded', { ...ids, paymentId, refundId });
    if (refund && refund.amountFen !== amountFen) yield finding('amounts_differ', { ...ids, refundId });
  }
  const settled = settledFenByLine(order);
  for (const { id: lineId, dueFen } of order.lines) {
    if ((settled.get(lineId) ?? 0) > dueFen) yield finding('line_over_refunded', { ...ids, lineId });
  }
}

/** What refunds have taken from each line: the money sent back, and the fee that the organiser kept. */
export function settledFenByLine(order?: OrderFacts): Map<string, number> {
  const settled = new Map<string, number>();
  for (const { lineId, refundFen, feeFen } of order?.refundRequests.flatMap(({ shares }) => shares) ?? []) {
    settled.set(lineId, (settled.get(lineId) ?? 0) + refundFen + feeFen);
  }
  return settled;
}

function sumFen(amounts: { amountFen: number }[]): number {
  return amounts.reduce((sum, { amountFen }) => sum + amountFen, 0);
}
