import type { RefundedLine } from '@frontrow/contracts/order';
import { MOST_LINES_PER_VOIDING, voidLines } from '@frontrow/contracts/ticket';
import { Database, rowsBy, type Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Job, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Coupons } from '../coupons/coupons';
import { LapseOrders } from '../expiry/lapse-orders';
import { OrderLineRow, OrderRow } from '../orders/order-row';
import { RefundRequestRow } from '../refunds/refund-request-row';
import { RefundRequests } from '../refunds/refund-requests';
import { shareOf } from '../refunds/share-of';

const ORDERS_A_STEP = 100;

/**
 * Ends every order of a cancelled show. The only progress that it keeps is a mark on each order, set with the order's
 * refund, so it resumes anywhere. A payment clears the mark, which catches fans who were in the middle of paying.
 */
@Injectable()
export class WindUpOrders {
  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly lapsing: LapseOrders,
    private readonly requests: RefundRequests,
    private readonly coupons: Coupons,
  ) {}

  @Job({ everyMs: 1000 })
  async run(signal?: AbortSignal): Promise<void> {
    const due = await this.database.rows<{ id: string }>(
      `SELECT id FROM show_copy WHERE isCancelled = TRUE
       AND (SELECT 1 FROM orders WHERE showId = show_copy.id AND isWoundUp = FALSE LIMIT 1)`,
    );
    for (const { id } of due) while (!signal?.aborted && (await this.step(id)));
  }

  private async step(showId: string): Promise<boolean> {
    const { manager } = this.database;
    const orders = await manager.find(OrderRow, { where: { showId, isWoundUp: false }, take: ORDERS_A_STEP });
    if (orders.length === 0) return false;
    const unpaidIds = orders.filter(({ paidAt }) => !paidAt).map(({ id }) => id);
    if (unpaidIds.length > 0) {
      await this.lapsing.lapse('cancel', { id: In(unpaidIds) });
      await this.database.run('UPDATE orders SET isWoundUp = TRUE WHERE id IN (?) AND paidAt IS NULL', [unpaidIds]);
    }
    const paidIds = orders.filter(({ paidAt }) => paidAt).map(({ id }) => id);
    if (paidIds.length > 0) {
      await this.voidAll(showId, paidIds);
      await this.database.transaction((tx) => this.refundAll(tx, paidIds));
    }
    return true;
  }

  private async voidAll(showId: string, orderIds: string[]): Promise<void> {
    const lines = await this.database.rows<{ id: string }>('SELECT id FROM order_line WHERE orderId IN (?)', [
      orderIds,
    ]);
    while (lines.length > 0) {
      const lineIds = lines.splice(0, MOST_LINES_PER_VOIDING).map(({ id }) => id);
      const key = newId();
      await this.peers.expect(voidLines, {
        params: { voidingId: key },
        body: { showId, lineIds, evenIfUsed: true },
        key,
      });
    }
  }

  private async refundAll(tx: Transaction, orderIds: string[]): Promise<void> {
    const lock = { mode: 'pessimistic_write' } as const;
    const locked = await tx.manager.find(OrderRow, { where: { id: In(orderIds) }, order: { id: 'ASC' }, lock });
    const orders = locked.filter(({ isWoundUp }) => !isWoundUp);
    // Refunds that were under way are taken over, and so lose their fee.
    await tx.run('UPDATE line_refund SET expiresAt = NULL WHERE orderId IN (?)', [orderIds]);
    const linesOf = rowsBy(await tx.manager.findBy(OrderLineRow, { orderId: In(orderIds) }), 'orderId');
    const refundsOf = rowsBy(await tx.manager.findBy(RefundRequestRow, { orderId: In(orderIds) }), 'orderId');
    for (const order of orders) {
      const shares = whatRemains(order, linesOf(order.id), refundsOf(order.id));
      await this.requests.refundLines(tx, order, 'show_cancelled', shares);
    }
    const usingCoupons = orders.filter(({ status }) => status !== 'unfulfilled');
    await this.coupons.giveBack(tx, usingCoupons);
    await tx.run('UPDATE orders SET isWoundUp = TRUE WHERE id IN (?)', [orderIds]);
  }
}

/** All that was paid for each live line, and the fees that earlier refunds kept. */
function whatRemains(order: OrderRow, lines: OrderLineRow[], earlier: RefundRequestRow[]): RefundedLine[] {
  const live = lines.filter(({ voidedAt }) => !voidedAt).map((line) => shareOf(order, line));
  const charged = earlier.flatMap(({ shares }) => shares).filter(({ feeFen }) => feeFen > 0);
  return [...live, ...charged.map(({ lineId, feeFen }) => ({ lineId, refundFen: feeFen, feeFen: -feeFen }))];
}
