import { Flag, Id, Instant, Int, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('order');

export const couponInvalid = refusal('COUPON_INVALID', 409, 'The code is wrong, has ended, or is for another show.');
export const couponUsedUp = refusal('COUPON_USED_UP', 409, 'The coupon has been used up.');
export const couponAlreadyUsed = refusal('COUPON_ALREADY_USED', 409, 'You have used this coupon as often as you may.');
export const couponCodeTaken = refusal('COUPON_CODE_TAKEN', 409, 'Another coupon has this code.');

export const couponKinds = ['fixed', 'percent'] as const;

/** What may change once fans have the code. */
export class CouponLimits {
  @Int({ min: 1, max: 10_000_000, doc: 'Orders, unpaid ones included.' }) maxUses!: number;
  @Int({ min: 1, max: 1000 }) maxPerAccount!: number;
  @Instant({ nullable: true }) endsAt!: string | null;
  @Flag() paused!: boolean;
}

export class NewCoupon extends CouponLimits {
  @Text({ pattern: /^[0-9A-Za-z]{4,32}$/, doc: 'Letter case is ignored.' }) code!: string;
  @OneOf(couponKinds) kind!: (typeof couponKinds)[number];
  @Int({ min: 1, max: 200_000_000, doc: 'Fen or percent off an order.' }) value!: number;
  @Id({ nullable: true, doc: 'Null for every show.' }) showId!: string | null;
}

export class Coupon extends NewCoupon {
  @Id() id!: string;
  @Int() uses!: number;
}

export const listCoupons = route({
  method: 'GET',
  path: '/api/admin/coupons',
  summary: 'List coupons, newest first',
  access: ['operator'],
  query: PageQuery,
  reply: pageOf(Coupon),
});

export const createCoupon = route({
  method: 'POST',
  path: '/api/admin/coupons',
  summary: 'Create a coupon',
  access: ['operator'],
  idempotent: true,
  body: NewCoupon,
  reply: Coupon,
});

export const changeCoupon = route({
  method: 'PUT',
  path: '/api/admin/coupons/:couponId',
  summary: "Change a coupon's caps or end, or pause it. Existing orders keep their discount",
  access: ['operator'],
  body: CouponLimits,
  reply: Coupon,
});

export class CouponTrial {
  @Text({ min: 1, max: 64, doc: 'Letter case, spaces and dashes are ignored.' }) code!: string;
  @Id() showId!: string;
  @Int({ max: 200_000_000, doc: 'What the seats cost without it.' }) priceFen!: number;
}

export class Discount {
  @Int() discountFen!: number;
}

export const tryCoupon = route({
  method: 'POST',
  path: '/api/coupon-trials',
  summary: 'Learn what a coupon would take off, without using it',
  access: 'fan',
  body: CouponTrial,
  reply: Discount,
});
