import { refundRequested, type RefundReason } from '@frontrow/contracts/order';
import type { Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { derivedId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import type { OrderRow } from '../orders/order-row';
import { RefundRequestRow } from './refund-request-row';

type Request = Pick<RefundRequestRow, 'paymentId' | 'reason' | 'amountFen' | 'shares'>;

/** Records that money is owed, and asks `payment` to move it. The caller holds the order's row lock. */
@Injectable()
export class RefundRequests {
  constructor(private readonly outbox: Outbox) {}

  /** For a capture that paid for nothing. It touches no ticket. */
  refundCapture(tx: Transaction, order: OrderRow, paymentId: string, amountFen: number): Promise<void> {
    return this.record(tx, order, { paymentId, reason: 'duplicate_payment', amountFen, shares: [] });
  }

  /** For lines that `ticket` has already voided. */
  async refundLines(tx: Transaction, order: OrderRow, reason: RefundReason, shares: Request['shares']): Promise<void> {
    if (!order.paymentId) return;
    const amountFen = shares.reduce((sum, { refundFen }) => sum + refundFen, 0);
    await this.record(tx, order, { paymentId: order.paymentId, reason, amountFen, shares });
  }

  private async record(tx: Transaction, { id: orderId, accountId, showId }: OrderRow, request: Request): Promise<void> {
    const { shares, ...money } = request;
    const id = derivedId('refund', request.paymentId, ...shares.map(({ lineId }) => lineId).sort());
    if (await tx.manager.existsBy(RefundRequestRow, { id })) return;
    await tx.manager.insert(RefundRequestRow, { id, orderId, ...request, createdAt: new Date(), refundedAt: null });
    this.outbox.add(tx, [
      refundRequested.of(orderId, { refundId: id, orderId, accountId, showId, ...money, lines: shares }),
    ]);
  }
}
