import type { Purchase } from '@frontrow/promises';
import type { Told } from '../crowd/visit';
import type { Violation } from '../runner/drill';

/** Holds what a fan was told against what the apps have stored. */
export function* checkTold(told: Told, { orderId, order, issue }: Purchase): Generator<Violation> {
  const untrue = (what: string): Violation => ({ promise: 'told-is-true', detail: `Order ${orderId} ${what}` });
  if (!order) return yield untrue('is gone');
  const linesOf = (lines: { id: string }[] = []): string => String(lines.map(({ id }) => id).sort());
  if (order.totalFen !== told.order?.totalFen || linesOf(order.lines) !== linesOf(told.order.lines)) {
    yield untrue('is not the order that was placed');
  }
  if (told.cancelled && order.status !== 'cancelled') yield untrue(`was cancelled, and is ${order.status}`);
  if (told.tickets && !['issued', 'refunded'].includes(order.status))
    yield untrue(`was issued, and is ${order.status}`);
  const refunded = order.refundRequests.flatMap(({ shares }) => shares.map(({ lineId }) => lineId));
  if (told.refundedLineId && !refunded.includes(told.refundedLineId)) yield untrue('has lost its refund');

  const stored = issue?.lines.flatMap(({ tickets }) => tickets) ?? [];
  for (const { id, lineId, place } of told.tickets ?? []) {
    const ticket = stored.find((each) => each.id === id);
    if (ticket?.seat !== place.seat) yield untrue(`has lost ticket ${id}`);
    else if (ticket.live === (lineId === told.refundedLineId)) yield untrue(`has ticket ${id} in the wrong state`);
    else if (id === told.admittedTicketId && ticket.entries === 0) yield untrue(`has lost the entry of ticket ${id}`);
  }
}
