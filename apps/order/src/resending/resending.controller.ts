import { notFound, type DomainEvent, type Refusal } from '@frontrow/contracts';
import { orderLapsed, orderPaid, refundRequested, resendOrderEvents } from '@frontrow/contracts/order';
import { Database, type Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { holdOf, lockOrder, OrderLineRow, OrderRow } from '../orders/order-row';
import { RefundRequestRow } from '../refunds/refund-request-row';

/** The events are made again from the order as it stands, since an outbox keeps nothing for long. */
@Controller()
export class ResendingController {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
  ) {}

  @Serve(resendOrderEvents)
  resend({ params: { orderId } }: Call<typeof resendOrderEvents>): Promise<Refusal | undefined> {
    return this.database.transaction(async (tx) => {
      if (!(await tx.manager.existsBy(OrderRow, { id: orderId }))) return notFound();
      const order = await lockOrder(tx, orderId);
      this.outbox.add(tx, [...(await newsOfHold(tx, order)), ...(await newsOfRefunds(tx, order))]);
      return undefined;
    });
  }
}

async function newsOfHold(tx: Transaction, order: OrderRow): Promise<DomainEvent[]> {
  const { id: orderId, status, paidAt, paymentId, totalFen } = order;
  if (!paidAt && status !== 'pending') return [orderLapsed.of(orderId, holdOf(order))];
  if (status !== 'paid') return [];
  const rows = await tx.manager.findBy(OrderLineRow, { orderId });
  const lines = rows.map(({ id, priceFen, discountFen }) => ({ lineId: id, priceFen, discountFen }));
  return [orderPaid.of(orderId, { ...holdOf(order), lapsedHoldId: null, paymentId, totalFen, lines })];
}

async function newsOfRefunds(tx: Transaction, { id: orderId, accountId, showId }: OrderRow): Promise<DomainEvent[]> {
  const unpaid = await tx.manager.findBy(RefundRequestRow, { orderId, refundedAt: IsNull() });
  return unpaid.map(({ id: refundId, paymentId, reason, amountFen, shares: lines }) =>
    refundRequested.of(orderId, { refundId, orderId, accountId, showId, paymentId, reason, amountFen, lines }),
  );
}
