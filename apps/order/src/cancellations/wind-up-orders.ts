import { MOST_LINES_PER_VOIDING, voidLines } from '@frontrow/contracts/ticket';
import { Database, inBatches, type Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Job, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Coupons } from '../coupons/coupons';
import { LapseOrders } from '../expiry/lapse-orders';
import { lockOrders, OrderRow } from '../orders/order-row';
import { RefundInFull } from '../refunds/refund-in-full';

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
    private readonly refunding: RefundInFull,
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
    for (const batch of inBatches(lines, MOST_LINES_PER_VOIDING)) {
      const lineIds = batch.map(({ id }) => id);
      const key = newId();
      await this.peers.expect(voidLines, {
        params: { voidingId: key },
        body: { showId, lineIds, evenIfUsed: true },
        key,
      });
    }
  }

  private async refundAll(tx: Transaction, orderIds: string[]): Promise<void> {
    const orders = (await lockOrders(tx, orderIds)).filter(({ isWoundUp }) => !isWoundUp);
    await this.refunding.run(tx, orders, 'show_cancelled');
    const usingCoupons = orders.filter(({ status }) => status !== 'unfulfilled');
    await this.coupons.giveBack(tx, usingCoupons);
    await tx.run('UPDATE orders SET isWoundUp = TRUE WHERE id IN (?)', [orderIds]);
  }
}
