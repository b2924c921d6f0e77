import type { Refusal } from '@frontrow/contracts';
import { couponAlreadyUsed, couponInvalid, couponUsedUp } from '@frontrow/contracts/order';
import { Database, type Sql, type Transaction } from '@frontrow/database';
import { RateLimits } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { OrderRow } from '../orders/order-row';
import { CouponRow, plainCode } from './coupon-row';

const TRIES_WINDOW_MS = 600_000;
const TRIES_PER_ACCOUNT = 20;
/** A carrier puts many honest fans behind one address. */
const TRIES_PER_ADDRESS = 2000;

export interface Shopper {
  accountId: string;
  address: string;
}

/** An order takes a use when it is placed or revived. It comes back if the order lapses or cannot be served. */
@Injectable()
export class Coupons {
  constructor(
    private readonly database: Database,
    private readonly limits: RateLimits,
  ) {}

  /** Every try counts, right or wrong, so that past the limit a guess learns nothing. */
  async lookUp(code: string, { accountId, address }: Shopper): Promise<CouponRow | Refusal> {
    const tooMany =
      (await this.limits.refuseOver(TRIES_PER_ACCOUNT, 'coupon', accountId, TRIES_WINDOW_MS)) ??
      (await this.limits.refuseOver(TRIES_PER_ADDRESS, 'coupon', address, TRIES_WINDOW_MS));
    if (tooMany) return tooMany;
    const coupon = await this.database.manager.findOneBy(CouponRow, { code: plainCode(code) });
    if (!coupon || coupon.paused || (coupon.endsAt && coupon.endsAt <= new Date())) return couponInvalid();
    return (await refuseOverCap(this.database, coupon, accountId)) ?? coupon;
  }

  /** Call it before the order is stored or revived. */
  async take(tx: Transaction, { couponId, accountId, showId }: OrderRow): Promise<Refusal | undefined> {
    if (!couponId) return undefined;
    const coupon = await this.lock(tx, couponId);
    const refusal = refuseOtherShow(coupon, showId) ?? (await refuseOverCap(tx, coupon, accountId));
    if (!refusal) await tx.run('UPDATE coupon SET uses = uses + 1 WHERE id = ?', [couponId]);
    return refusal;
  }

  async giveBack(tx: Transaction, orders: OrderRow[]): Promise<void> {
    for (const couponId of orders.flatMap((order) => order.couponId ?? []).sort()) {
      await tx.run('UPDATE coupon SET uses = uses - 1 WHERE id = ?', [couponId]);
    }
  }

  /** Takers queue here, so each counts the orders of those before it. This is what keeps both caps. */
  protected lock(tx: Transaction, id: string): Promise<CouponRow> {
    return tx.manager.findOneOrFail(CouponRow, { where: { id }, lock: { mode: 'pessimistic_write' } });
  }
}

export function refuseOtherShow(coupon: CouponRow, showId: string): Refusal | undefined {
  return coupon.showId && coupon.showId !== showId ? couponInvalid() : undefined;
}

async function refuseOverCap(sql: Sql, coupon: CouponRow, accountId: string): Promise<Refusal | undefined> {
  const own = await sql.rows(
    `SELECT id FROM orders WHERE accountId = ? AND couponId = ?
     AND status NOT IN ('expired', 'cancelled', 'unfulfilled') AND NOT isWoundUp`,
    [accountId, coupon.id],
  );
  if (own.length >= coupon.maxPerAccount) return couponAlreadyUsed();
  return coupon.uses >= coupon.maxUses ? couponUsedUp() : undefined;
}
