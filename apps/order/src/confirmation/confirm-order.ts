import { orderPaid } from '@frontrow/contracts/order';
import type { PaymentCaptured } from '@frontrow/contracts/payment';
import type { IssueRefusal } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { Transitions } from '@frontrow/state-machine';
import { orderLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { holdOf, lockOrder, OrderLineRow, type OrderRow } from '../orders/order-row';
import { RefundRequests } from '../refunds/refund-requests';

/** Keeps `paid-is-served`: every capture either pays its order or is refunded. */
@Injectable()
export class ConfirmOrder {
  constructor(
    private readonly transitions: Transitions,
    private readonly refunds: RefundRequests,
  ) {}

  async takeCapture(tx: Transaction, { orderId, paymentId, amountFen, paidAt }: PaymentCaptured): Promise<void> {
    const order = await lockOrder(tx, orderId);
    if (order.paymentId === paymentId) return;
    if (order.paidAt) await this.refunds.refundCapture(tx, order, paymentId, amountFen);
    else await this.pay(tx, order, paymentId, new Date(paidAt));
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
      set,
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
    const shares = lines
      .filter(({ id }) => lineIds.includes(id))
      .map(({ id, priceFen, discountFen }) => ({ lineId: id, refundFen: priceFen - discountFen, feeFen: 0 }));
    await this.refunds.refundLines(tx, order, 'not_issued', shares);
  }
}
