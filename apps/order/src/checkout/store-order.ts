import type { Refusal } from '@frontrow/contracts';
import { Database, Grouper, isDuplicate, type Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { ConfirmOrder } from '../confirmation/confirm-order';
import { Coupons } from '../coupons/coupons';
import { OrderLineRow, OrderRow } from '../orders/order-row';

export interface Draft {
  order: OrderRow;
  lines: OrderLineRow[];
}

/** Orders that arrive together share a commit. One that can be refused, or may be a repeat, is stored by itself. */
@Injectable()
export class StoreOrder {
  private readonly groups = new Grouper<Draft, boolean>(async (drafts) => {
    const isStored = await this.database
      .transaction(async (tx) => {
        await claimIds(tx, drafts);
        await insertOrders(tx, drafts);
      })
      .then(
        () => true,
        (error: unknown) => (isDuplicate(error) ? false : Promise.reject(error)),
      );
    return drafts.map(() => isStored);
  });

  constructor(
    private readonly database: Database,
    private readonly coupons: Coupons,
    private readonly confirming: ConfirmOrder,
  ) {}

  /** Returns the order as stored. Throws a duplicate-key error if its id has been used or given up on. */
  async store(draft: Draft): Promise<OrderRow | Refusal> {
    const { order } = draft;
    if (!order.couponId && order.totalFen > 0 && (await this.groups.submit(draft))) return order;
    return this.database.transaction(async (tx) => {
      await claimIds(tx, [draft]);
      // After the claim, so that a repeat is known for one before it is refused a coupon that it already has.
      const refusal = await this.coupons.take(tx, order);
      if (refusal) return refusal;
      await insertOrders(tx, [draft]);
      if (order.totalFen > 0) return order;
      const paidAt = new Date();
      await this.confirming.pay(tx, [{ order, paymentId: null, paidAt }]);
      return { ...order, status: 'paid', paidAt };
    });
  }
}

/** `LapseOrders` claims the id of an order that it gives up on unseen, so only one of the two can happen. */
async function claimIds(tx: Transaction, drafts: Draft[]): Promise<void> {
  await tx.run('INSERT INTO order_claim VALUES ?', [drafts.map(({ order }) => [order.id])]);
}

async function insertOrders(tx: Transaction, drafts: Draft[]): Promise<void> {
  await tx.insert(
    OrderRow,
    drafts.map(({ order }) => order),
  );
  await tx.insert(
    OrderLineRow,
    drafts.flatMap(({ lines }) => lines),
  );
}
