import type { Refusal } from '@frontrow/contracts';
import { Database, Grouper, isDuplicate, type Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { ConfirmOrder } from '../confirmation/confirm-order';
import { Coupons } from '../coupons/coupons';
import { OrderLineRow, OrderRow } from '../orders/order-row';

interface Draft {
  order: OrderRow;
  lines: OrderLineRow[];
}

/** Orders that arrive together share a commit. One that can be refused, or may be a repeat, is stored by itself. */
@Injectable()
export class StoreOrder {
  private readonly groups = new Grouper<Draft, boolean>(async (drafts) => {
    const isStored = await this.database
      .transaction((tx) => insert(tx, drafts))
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
      const refusal = await insert(tx, [draft], () => this.coupons.take(tx, order));
      if (refusal || order.totalFen > 0) return refusal ?? order;
      const paidAt = new Date();
      await this.confirming.pay(tx, [{ order, paymentId: null, paidAt }]);
      return { ...order, status: 'paid', paidAt };
    });
  }
}

async function insert(
  tx: Transaction,
  drafts: Draft[],
  refuse?: () => Promise<Refusal | undefined>,
): Promise<Refusal | undefined> {
  await tx.run('INSERT INTO order_claim VALUES ?', [drafts.map(({ order }) => [order.id])]);
  // After the claim, so that a repeat is known for one before it is refused a coupon that it already has.
  const refusal = await refuse?.();
  if (refusal) return refusal;
  await tx.insert(
    OrderRow,
    drafts.map(({ order }) => order),
  );
  await tx.insert(
    OrderLineRow,
    drafts.flatMap(({ lines }) => lines),
  );
  return undefined;
}
