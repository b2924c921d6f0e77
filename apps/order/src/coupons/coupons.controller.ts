import { invalidInput, notFound, readPage, Refusal, type Page } from '@frontrow/contracts';
import { changeCoupon, couponCodeTaken, createCoupon, listCoupons, tryCoupon } from '@frontrow/contracts/order';
import type { Coupon, CouponLimits, Discount } from '@frontrow/contracts/order';
import { Database, orRaceLost } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { CouponRow, plainCode, toCoupon } from './coupon-row';
import { Coupons, refuseOtherShow } from './coupons';
import { discountOn } from './discounts';

@Controller()
export class CouponsController {
  constructor(
    private readonly database: Database,
    private readonly idempotency: Idempotency,
    private readonly coupons: Coupons,
  ) {}

  @Serve(tryCoupon)
  async try({ caller, ip, body }: Call<typeof tryCoupon>): Promise<Discount | Refusal> {
    const coupon = await this.coupons.lookUp(body.code, { accountId: caller.id, address: ip });
    if (coupon instanceof Refusal) return coupon;
    return refuseOtherShow(coupon, body.showId) ?? { discountFen: discountOn(body.priceFen, coupon) };
  }

  @Serve(listCoupons)
  list({ query }: Call<typeof listCoupons>): Promise<Page<Coupon>> {
    const where = query.after ? { id: LessThan(query.after) } : {};
    const read = async (take: number): Promise<Coupon[]> =>
      (await this.database.manager.find(CouponRow, { where, order: { id: 'DESC' }, take })).map(toCoupon);
    return readPage(query, read, ({ id }) => id);
  }

  @Serve(createCoupon)
  create(call: Call<typeof createCoupon>): Promise<Coupon | Refusal> {
    const { kind, value, showId } = call.body;
    const code = plainCode(call.body.code);
    return this.idempotency.once(call, async (tx) => {
      if (kind === 'percent' && value > 100)
        return invalidInput({ detail: { zh: '折扣比例不能超过 100%。', en: 'A percentage is at most 100.' } });
      if (showId && !(await tx.row('SELECT id FROM show_copy WHERE id = ?', [showId]))) {
        return invalidInput({ detail: 'There is no such show.' });
      }
      if (await tx.manager.existsBy(CouponRow, { code })) return couponCodeTaken();
      const coupon: CouponRow = { id: newId(), code, kind, value, showId, uses: 0, ...limitColumns(call.body) };
      await orRaceLost(tx.manager.insert(CouponRow, coupon));
      return toCoupon(coupon);
    });
  }

  @Serve(changeCoupon)
  async change({ params: { couponId: id }, body }: Call<typeof changeCoupon>): Promise<Coupon | Refusal> {
    await this.database.manager.update(CouponRow, { id }, limitColumns(body));
    const coupon = await this.database.manager.findOneBy(CouponRow, { id });
    return coupon ? toCoupon(coupon) : notFound();
  }
}

function limitColumns({ maxUses, maxPerAccount, endsAt, paused }: CouponLimits): Pick<CouponRow, keyof CouponLimits> {
  return { maxUses, maxPerAccount, paused, endsAt: endsAt === null ? null : new Date(endsAt) };
}
