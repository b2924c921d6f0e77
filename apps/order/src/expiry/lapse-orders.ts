import { notFound, Refusal } from '@frontrow/contracts';
import { orderClosed, orderLapsed, type Order } from '@frontrow/contracts/order';
import { settlePayments } from '@frontrow/contracts/payment';
import { Database, duePages, isOutage, type Transaction } from '@frontrow/database';
import { Job, Log, Peers, Pushes } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { orderLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { In, type FindOptionsWhere } from 'typeorm';
import { Coupons } from '../coupons/coupons';
import { holdOf, OrderRow } from '../orders/order-row';
import { OrderViews } from '../orders/order-views';

const PENDING = "SELECT id, expiresAt FROM orders WHERE status = 'pending'";

/** Ends unpaid orders. Any number of instances may do so at once: the row lock lets only one see each as pending. */
@Injectable()
export class LapseOrders {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly views: OrderViews,
    private readonly coupons: Coupons,
    private readonly peers: Peers,
    private readonly pushes: Pushes,
    private readonly log: Log,
  ) {}

  @Job({ everyMs: 500 })
  async expireUntried(): Promise<void> {
    for await (const due of duePages(this.database, `${PENDING} AND NOT paymentStarted`, new Date(), 100)) {
      await this.lapse('expire', { id: In(due.map(({ id }) => id)), paymentStarted: false });
    }
  }

  /** Apart from the others, so that a slow channel holds up only the orders that may have been paid through it. */
  @Job({ everyMs: 500 })
  async expireTried(signal?: AbortSignal): Promise<void> {
    for await (const due of duePages(this.database, `${PENDING} AND paymentStarted`, new Date(), 16)) {
      if (signal?.aborted) return;
      await Promise.all(due.map(({ id }) => this.expireIfUnpaid(id)));
    }
  }

  /** Answers `ticket`: has this hold's order lapsed? "Yes" is committed before it is said. */
  async settleHold(orderId: string, holdId: string): Promise<boolean> {
    await this.database.run('INSERT IGNORE INTO order_claim VALUES (?)', [orderId]);
    const read = (): Promise<OrderRow | null> => this.database.manager.findOneBy(OrderRow, { id: orderId });
    let order = await read();
    if (order?.status === 'pending' && order.expiresAt <= new Date()) {
      if (order.paymentStarted) await this.expireIfUnpaid(orderId);
      else await this.lapse('expire', { id: orderId, paymentStarted: false });
      order = await read();
    }
    return order?.holdId !== holdId || order.status === 'expired' || order.status === 'cancelled';
  }

  async cancel(accountId: string, orderId: string): Promise<Order | Refusal> {
    const order = await this.views.find(accountId, orderId);
    if (!order) return notFound();
    // If the outcome is unknown the fan's wish stands, and a capture that turns up later revives the order.
    if (order.status === 'pending' && order.paymentStarted && (await this.settle(orderId)) === 'captured') {
      return orderClosed();
    }
    await this.lapse('cancel', { id: orderId });
    const ended = await this.views.read(accountId, orderId);
    return ended instanceof Refusal || ended.paidAt === null ? ended : orderClosed();
  }

  /** While nobody can say that it is unpaid, the order keeps its seats: money sent on time must become tickets. */
  private async expireIfUnpaid(id: string): Promise<void> {
    if ((await this.settle(id)) === 'unpaid') await this.lapse('expire', { id });
  }

  private async settle(orderId: string): Promise<'captured' | 'unpaid' | 'unknown'> {
    try {
      return (await this.peers.expect(settlePayments, { params: { orderId }, key: orderId })).outcome;
    } catch (error) {
      if (!isOutage(error)) throw error;
      this.log.debug('Could not learn whether an order was paid', { orderId, error });
      return 'unknown';
    }
  }

  lapse(action: 'expire' | 'cancel', where: FindOptionsWhere<OrderRow>): Promise<void> {
    return this.database.transaction(async (tx: Transaction) => {
      const locked = await tx.manager.find(OrderRow, { where, lock: { mode: 'pessimistic_write' } });
      const pending = locked.filter(({ status }) => status === 'pending');
      if (pending.length === 0) return;
      const accountIds = pending.map(({ accountId }) => accountId);
      this.pushes.nudge('purchases', accountIds, tx);
      await this.transitions.apply(tx, orderLifecycle, action, {
        where: { id: pending.map(({ id }) => id) },
        expect: pending.length,
        events: pending.map((order) => orderLapsed.of(order.id, holdOf(order))),
      });
      await this.coupons.giveBack(tx, pending);
    });
  }
}
