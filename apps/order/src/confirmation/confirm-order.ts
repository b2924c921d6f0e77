import { orderPaid } from '@frontrow/contracts/order';
import type { PaymentCaptured } from '@frontrow/contracts/payment';
import type { IssueRefusal } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { Transitions } from '@frontrow/state-machine';
import { orderLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { Coupons } from '../coupons/coupons';
import { holdOf, lockOrder, OrderLineRow, type OrderRow } from '../orders/order-row';
import { linesBeingRefunded } from '../refunds/line-refund-row';
import { RefundRequests } from '../refunds/refund-requests';
import { shareOf } from '../refunds/share-of';

/** Keeps `paid-is-served`: every capture either pays its order or is refunded. */
@Injectable()
export class ConfirmOrder {
  constructor(
    private readonly transitions: Transitions,
    private readonly refunds: RefundRequests,
    private readonly coupons: Coupons,
  ) {}

  async takeCapture(tx: Transaction, capture: PaymentCaptured): Promise<void> {
    const { orderId, paymentId, paidAt } = capture;
    const order = await lockOrder(tx, orderId);
    if (order.paymentId === paymentId) return;
    if (order.paidAt) return this.refunds.refundCapture(tx, order, 'duplicate_payment', capture);
    if (order.status !== 'pending' && order.couponId) {
      // A capture that was refunded for want of the coupon must not revive the order when a use comes free.
      const isLost = (await this.refunds.hasRefunded(tx, capture)) || (await this.coupons.take(tx, order));
      if (isLost) return this.refunds.refundCapture(tx, order, 'not_issued', capture);
    }
    await this.pay(tx, order, paymentId, new Date(paidAt));
  }

  /** Pays a pending order, or revives a lapsed one under a new hold, whose seats `ticket` will try to retake. */
  async pay(tx: Transaction, order: OrderRow, paymentId: string | null, paidAt: Date): Promise<OrderRow> {
    const lapsedHoldId = order.status === 'pending' ? null : order.holdId;
    const set = { paymentId, paidAt, holdId: lapsedHoldId ? derivedId('revival', lapsedHoldId) : order.holdId };
    const paid: OrderRow = { ...order, ...set, status: 'paid' };
    const lines = await tx.rows<{ lineId: string; priceFen: number; discountFen: number }>(
      'SELECT id AS lineId, priceFen, discountFen FROM order_line WHERE orderId = ?',
      [order.id],
    );
    await this.transitions.apply(tx, orderLifecycle, lapsedHoldId ? 'revive' : 'pay', {
      where: { id: order.id },
      set: lapsedHoldId ? { ...set, isWoundUp: false } : set,
      expect: 1,
      events: [orderPaid.of(order.id, { ...holdOf(paid), lapsedHoldId, paymentId, totalFen: order.totalFen, lines })],
    });
    return paid;
  }

  markIssued(tx: Transaction, orderId: string): Promise<number> {
    return this.transitions.apply(tx, orderLifecycle, 'issue', { where: { id: orderId } });
  }

  async giveBack(tx: Transaction, { orderId, lineIds }: IssueRefusal): Promise<void> {
    const order = await lockOrder(tx, orderId);
    if (!(await this.transitions.apply(tx, orderLifecycle, 'fail', { where: { id: orderId } }))) return;
    const lines = await tx.manager.findBy(OrderLineRow, { orderId });
    const claimed = await linesBeingRefunded(tx, orderId);
    const shares = lines
      .filter(({ id, voidedAt }) => lineIds.includes(id) && !voidedAt && !claimed.includes(id))
      .map((line) => shareOf(order, line));
    await this.coupons.giveBack(tx, [order]);
    await this.refunds.refundLines(tx, order, 'not_issued', shares);
  }
}
