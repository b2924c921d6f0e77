import type { RefundedLine } from '@frontrow/contracts/order';
import { rowsBy, type Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { OrderLineRow, type OrderRow } from '../orders/order-row';
import { forgetRefundedAttendees } from './line-refund-row';
import { RefundRequestRow } from './refund-request-row';
import { RefundRequests } from './refund-requests';
import { shareOf } from './share-of';

/** For orders that the organiser cannot serve. The fan loses nothing by having asked for a refund first. */
@Injectable()
export class RefundInFull {
  constructor(private readonly requests: RefundRequests) {}

  /** The caller holds the orders' row locks, and `ticket` has voided all their lines. A repeat finds nothing left. */
  async run(tx: Transaction, orders: OrderRow[], reason: 'show_cancelled' | 'not_issued'): Promise<void> {
    const orderIds = orders.map(({ id }) => id);
    if (orderIds.length === 0) return;
    // Refunds that were under way are taken over, and so lose their fee.
    await tx.run('UPDATE line_refund SET expiresAt = NULL WHERE orderId IN (?)', [orderIds]);
    await forgetRefundedAttendees(tx, orderIds);
    const linesOf = rowsBy(await tx.manager.findBy(OrderLineRow, { orderId: In(orderIds) }), 'orderId');
    const refundsOf = rowsBy(await tx.manager.findBy(RefundRequestRow, { orderId: In(orderIds) }), 'orderId');
    for (const order of orders) {
      await this.requests.refundLines(tx, order, reason, whatRemains(order, linesOf(order.id), refundsOf(order.id)));
    }
  }
}

/** All that was paid for each live line, and the fee that is still kept for each void one. */
function whatRemains(order: OrderRow, lines: OrderLineRow[], earlier: RefundRequestRow[]): RefundedLine[] {
  const sharesOf = rowsBy(
    earlier.flatMap(({ shares }) => shares),
    'lineId',
  );
  return lines.flatMap((line) => {
    if (!line.voidedAt) return shareOf(order, line);
    const keptFen = sharesOf(line.id).reduce((sum, { feeFen }) => sum + feeFen, 0);
    return keptFen > 0 ? { lineId: line.id, refundFen: keptFen, feeFen: -keptFen } : [];
  });
}
