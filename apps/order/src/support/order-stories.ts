import { readOrderMessages } from '@frontrow/contracts/notify';
import type { Moment, Order, OrderStory } from '@frontrow/contracts/order';
import { readOrderMoney, type OrderMoney } from '@frontrow/contracts/payment';
import { readTicketStory } from '@frontrow/contracts/ticket';
import { Database, isOutage } from '@frontrow/database';
import { Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { OrderRow } from '../orders/order-row';
import { OrderViews } from '../orders/order-views';
import { LineRefundRow } from '../refunds/line-refund-row';

/** Support is needed most when something is down, so an app that is away leaves a gap and not an error. */
@Injectable()
export class OrderStories {
  constructor(
    private readonly database: Database,
    private readonly views: OrderViews,
    private readonly peers: Peers,
  ) {}

  async tell(row: OrderRow): Promise<OrderStory> {
    const { id: orderId, accountId } = row;
    const away: OrderStory['away'] = [];
    const unlessAway = <Part>(app: (typeof away)[number], part: Promise<Part>): Promise<Part | undefined> =>
      part.catch((error: unknown) => {
        if (!isOutage(error)) throw error;
        away.push(app);
        return undefined;
      });
    const [orders, wishes, money, tickets, messages] = await Promise.all([
      this.views.complete([row]),
      this.database.manager.findBy(LineRefundRow, { orderId, reason: 'staff' }),
      unlessAway('payment', this.peers.expect(readOrderMoney, { params: { orderId } })),
      unlessAway('ticket', this.peers.expect(readTicketStory, { params: { orderId } })),
      accountId
        ? unlessAway('notify', this.peers.expect(readOrderMessages, { params: { accountId, orderId } }))
        : undefined,
    ]);
    const order = orders[0] as Order;
    const moments = [ownMoments(order), money && moneyMoments(money), tickets?.moments, messages?.moments]
      .flatMap((part) => [...(part ?? [])])
      .map((moment) => withReason(moment, wishes))
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
    return { order, standings: tickets?.standings ?? [], moments, away };
  }
}

/** Staff give their reason when they refund a line, and it is read where its ticket ends. */
function withReason(moment: Moment, wishes: LineRefundRow[]): Moment {
  if (moment.kind !== 'voided') return moment;
  const wish = wishes.find(({ shares }) => shares.some(({ lineId }) => lineId === moment.lineId));
  return { ...moment, detail: wish?.note ?? undefined };
}

function* ownMoments({ status, createdAt, expiresAt, totalFen, refunds }: Order): Generator<Moment> {
  yield { at: createdAt, kind: 'placed', amountFen: totalFen };
  if (status === 'expired') yield { at: expiresAt, kind: 'expired' };
  for (const { createdAt: at, amountFen, reason, refundedAt } of refunds) {
    yield { at, kind: 'refund_requested', amountFen, code: reason };
    if (refundedAt) yield { at: notBefore(at, refundedAt), kind: 'refunded', amountFen };
  }
}

function* moneyMoments({ payments, refunds }: OrderMoney): Generator<Moment> {
  for (const { createdAt: at, paidAt, channel: code, amountFen, attemptNo, transactionId } of payments) {
    yield { at, kind: 'payment_started', code, detail: attemptNo };
    if (paidAt)
      yield { at: notBefore(at, paidAt), kind: 'captured', code, amountFen, detail: transactionId ?? undefined };
  }
  for (const { createdAt: at, refundedAt, amountFen, problem } of refunds) {
    if (problem && !refundedAt) yield { at, kind: 'refund_delayed', amountFen, detail: problem };
  }
}

/** Channels give times in whole seconds, which can put an outcome before its cause. */
function notBefore(cause: string, outcome: string): string {
  return Date.parse(outcome) < Date.parse(cause) ? cause : outcome;
}
