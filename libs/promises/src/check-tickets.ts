import { settledFenByLine } from './check-money';
import type { Purchase } from './facts';
import { finding, type Finding } from './findings';

/** Channels give the time of a payment in whole seconds. */
const CHANNEL_CLOCK_STEP_MS = 1000;

/** From each ticket to the money for it. */
export function* checkTickets(purchase: Purchase): Generator<Finding> {
  const { orderId, order, issue } = purchase;
  if (!issue) return;
  const settled = settledFenByLine(order);
  const dueFenOf = new Map(isPaidFor(purchase) ? order?.lines.map(({ id, dueFen }) => [id, dueFen]) : []);

  for (const line of issue.lines) {
    const ids = { showId: issue.showId, orderId, lineId: line.id };
    const dueFen = dueFenOf.get(line.id);
    const isCovered = dueFen !== undefined && (dueFen === 0 || (settled.get(line.id) ?? 0) < dueFen);
    if (line.tickets.filter(({ live }) => live).length > 1) yield finding('issued_twice', ids);
    for (const { id: ticketId, seat, live, entries, exits } of line.tickets) {
      if (entries > exits + 1) yield finding('admitted_twice', { ...ids, ticketId });
      if (!live) continue;
      if (!isCovered) yield finding('ticket_without_payment', { ...ids, ticketId });
      if (line.status !== 'issued' || seat !== line.seat)
        yield finding('ticket_without_seat', { ...ids, ticketId, seat });
    }
  }
}

/** From each paid line to its ticket or its refund. */
export function* checkServed({ orderId, order, issue }: Purchase, cancelledShows: Set<string>): Generator<Finding> {
  if (!order?.paidAt) return;
  const { showId, paymentId, status } = order;
  const settled = settledFenByLine(order);
  const lines = new Map(issue?.lines.map((line) => [line.id, line]));

  for (const { id: lineId, dueFen } of order.lines) {
    const line = lines.get(lineId);
    const ids = { showId, orderId, lineId };
    if (line?.status === 'void') {
      if (paymentId && dueFen > 0 && !settled.has(lineId)) yield finding('void_without_refund', { ...ids, paymentId });
    } else if (!line?.tickets.some(({ live }) => live) && !settled.has(lineId)) {
      yield finding(status === 'issued' || line?.status === 'issued' ? 'ticket_missing' : 'paid_without_tickets', ids);
    }
  }
  const wasOnTime = Date.parse(order.paidAt) + CHANNEL_CLOCK_STEP_MS <= Date.parse(order.expiresAt);
  if (status === 'unfulfilled' && paymentId && wasOnTime && !cancelledShows.has(showId)) {
    yield finding('on_time_not_served', { showId, orderId, paymentId });
  }
}

/** Comps, outside sales and orders that cost nothing need no capture. */
function isPaidFor({ order, money }: Purchase): boolean {
  if (!order?.paidAt) return false;
  if (order.paymentId) return money?.captures.some(({ id }) => id === order.paymentId) ?? false;
  return order.source !== 'site' || order.totalFen === 0;
}
