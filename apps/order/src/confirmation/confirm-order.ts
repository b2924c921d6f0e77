import type { DomainEvent } from '@frontrow/contracts';
import { orderPaid, type PaidLine } from '@frontrow/contracts/order';
import type { PaymentCaptured } from '@frontrow/contracts/payment';
import type { Transaction } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { PerRow, Transitions } from '@frontrow/state-machine';
import { orderLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { Coupons } from '../coupons/coupons';
import { noteSold } from '../dashboard/sold-lines';
import { holdOf, lockOrders, type OrderRow } from '../orders/order-row';
import { RefundRequests } from '../refunds/refund-requests';

interface Payment {
  order: OrderRow;
  /** Null for an order of zero. */
  paymentId: string | null;
  paidAt: Date;
}

/** Keeps `paid-is-served`: every capture either pays its order or is refunded. */
@Injectable()
export class ConfirmOrder {
  constructor(
    private readonly transitions: Transitions,
    private readonly refunds: RefundRequests,
    private readonly coupons: Coupons,
  ) {}

  /** At most one capture for each order. */
  async takeCaptures(tx: Transaction, captures: PaymentCaptured[]): Promise<void> {
    const orders = await lockOrders(
      tx,
      captures.map(({ orderId }) => orderId),
    );
    const payments: Payment[] = [];
    for (const capture of captures) {
      const { orderId, paymentId, paidAt } = capture;
      const order = orders.find(({ id }) => id === orderId);
      if (!order) throw new Error(`Order ${orderId} is not known here.`);
      if (order.paymentId === paymentId) continue;
      const payment = { order, paymentId, paidAt: new Date(paidAt) };
      if (order.paidAt) await this.refunds.refundCapture(tx, order, 'duplicate_payment', capture);
      else if (order.status === 'pending') payments.push(payment);
      else if (await this.retakeCoupon(tx, order, capture)) await this.revive(tx, payment);
      else await this.refunds.refundCapture(tx, order, 'not_issued', capture);
    }
    if (payments.length > 0) await this.pay(tx, payments);
  }

  /** Returns whether a lapsed order has its coupon again, or needs none. */
  private async retakeCoupon(tx: Transaction, order: OrderRow, capture: PaymentCaptured): Promise<boolean> {
    if (!order.couponId) return true;
    // A capture that was refunded for want of the coupon must not revive the order when a use comes free.
    if (await this.refunds.hasRefunded(tx, capture)) return false;
    const refusal = await this.coupons.take(tx, order);
    return !refusal;
  }

  async pay(tx: Transaction, payments: Payment[]): Promise<void> {
    const each = (field: 'paymentId' | 'paidAt'): PerRow =>
      new PerRow('id', new Map(payments.map((payment) => [payment.order.id, payment[field]])));
    const orderIds = payments.map(({ order }) => order.id);
    await this.transitions.apply(tx, orderLifecycle, 'pay', {
      where: { id: orderIds },
      set: { paymentId: each('paymentId'), paidAt: each('paidAt') },
      expect: payments.length,
      events: await paidEvents(tx, payments, null),
    });
    await noteSold(tx, orderIds);
  }

  /** Under a new hold, whose seats `ticket` will try to retake. */
  private async revive(tx: Transaction, { order, paymentId, paidAt }: Payment): Promise<void> {
    const holdId = derivedId('revival', order.holdId);
    await this.transitions.apply(tx, orderLifecycle, 'revive', {
      where: { id: order.id },
      set: { paymentId, paidAt, holdId, isWoundUp: false },
      expect: 1,
      events: await paidEvents(tx, [{ order: { ...order, holdId }, paymentId, paidAt }], order.holdId),
    });
    await noteSold(tx, [order.id]);
  }
}

async function paidEvents(tx: Transaction, payments: Payment[], lapsedHoldId: string | null): Promise<DomainEvent[]> {
  const rows = await tx.rows<PaidLine & { orderId: string }>(
    'SELECT orderId, id AS lineId, priceFen, discountFen FROM order_line WHERE orderId IN (?)',
    [payments.map(({ order }) => order.id)],
  );
  return payments.map(({ order, paymentId }) => {
    const lines = rows.flatMap(({ orderId, ...line }) => (orderId === order.id ? line : []));
    return orderPaid.of(order.id, { ...holdOf(order), lapsedHoldId, paymentId, totalFen: order.totalFen, lines });
  });
}
