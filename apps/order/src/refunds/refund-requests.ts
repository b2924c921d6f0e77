import { refundRequested, type RefundedLine, type RefundReason } from '@frontrow/contracts/order';
import type { Sql, Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { derivedId } from '@frontrow/secrets';
import { Transitions } from '@frontrow/state-machine';
import { orderLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { noteRefunded } from '../dashboard/sold-lines';
import { FapiaoRequests } from '../fapiao/fapiao-requests';
import { OrderLineRow, type OrderRow } from '../orders/order-row';
import { RefundRequestRow } from './refund-request-row';

type Request = Pick<RefundRequestRow, 'id' | 'paymentId' | 'reason' | 'amountFen' | 'shares'>;
type Capture = Pick<Request, 'paymentId' | 'amountFen'>;

/** Records that money is owed, and asks `payment` to move it. The caller holds the order's row lock. */
@Injectable()
export class RefundRequests {
  constructor(
    private readonly outbox: Outbox,
    private readonly transitions: Transitions,
    private readonly fapiao: FapiaoRequests,
  ) {}

  hasRefunded(sql: Sql, { paymentId }: Capture): Promise<boolean> {
    return sql.manager.existsBy(RefundRequestRow, { id: derivedId('refund', paymentId) });
  }

  /** For a capture that paid for nothing. It touches no ticket. */
  async refundCapture(tx: Transaction, order: OrderRow, reason: RefundReason, capture: Capture): Promise<void> {
    if (await this.hasRefunded(tx, capture)) return;
    const { paymentId, amountFen } = capture;
    await this.record(tx, order, { id: derivedId('refund', paymentId), paymentId, reason, amountFen, shares: [] });
  }

  /** For lines that `ticket` has already voided. An order that no channel was paid for gets no money. */
  async refundLines(tx: Transaction, order: OrderRow, reason: RefundReason, shares: RefundedLine[]): Promise<void> {
    const { id: orderId, paymentId } = order;
    if (shares.length === 0) return;
    const lineIds = shares.map(({ lineId }) => lineId).sort();
    await tx.manager.update(OrderLineRow, { id: In(lineIds), voidedAt: IsNull() }, { voidedAt: new Date() });
    await noteRefunded(tx, order.showId, shares);
    if (!(await tx.manager.existsBy(OrderLineRow, { orderId, voidedAt: IsNull() }))) {
      await this.transitions.apply(tx, orderLifecycle, 'refund', { where: { id: orderId } });
    }
    if (!paymentId) return;
    const amountFen = shares.reduce((sum, { refundFen }) => sum + refundFen, 0);
    const id = derivedId('refund', paymentId, reason, ...lineIds);
    await this.record(tx, order, { id, paymentId, reason, amountFen, shares });
    if (amountFen > 0) await this.fapiao.followRefund(tx, order);
  }

  private async record(tx: Transaction, { id: orderId, accountId, showId }: OrderRow, request: Request): Promise<void> {
    const { id: refundId, shares: lines, ...money } = request;
    await tx.manager.insert(RefundRequestRow, { orderId, showId, ...request, createdAt: new Date(), refundedAt: null });
    this.outbox.add(tx, [refundRequested.of(orderId, { refundId, orderId, accountId, showId, ...money, lines })]);
  }
}
