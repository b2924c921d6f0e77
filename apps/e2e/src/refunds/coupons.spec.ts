import { Refusal } from '@frontrow/contracts';
import { cancelShow } from '@frontrow/contracts/match';
import {
  cancelOrder,
  changeCoupon,
  listCoupons,
  readOrder,
  refundAnyOrder,
  tryCoupon,
} from '@frontrow/contracts/order';
import { paymentCaptured } from '@frontrow/contracts/payment';
import { Inbox } from '@frontrow/messaging';
import { CouponRow } from '@frontrow/order/coupons/coupon-row';
import { Coupons } from '@frontrow/order/coupons/coupons';
import { LapseOrders } from '@frontrow/order/expiry/lapse-orders';
import { newId } from '@frontrow/secrets';
import fc from 'fast-check';
import { tally, times } from '../purchase/outcomes';
import { auditBox } from '../support/audit-box';
import { Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { addCoupon, orderWith, refund, refundedFen, showWithFee, startBoxOffice } from './box-office';

let box, show;
let nextSeat = 20;
beforeAll(async () => {
  box = await startBoxOffice();
  show = await showWithFee(box, 10);
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => box.stop());

const usesOf = async ({ id }) => (await box.admin.expect(listCoupons)).items.find((each) => each.id === id).uses;
const lapse = ({ id }) => box.service('order').get(LapseOrders).lapse('cancel', { id });
async function place({ code }, buyer = new Buyer(box, show), count = 1) {
  return {
    buyer,
    order: await orderWith(
      buyer,
      times(count, () => nextSeat++),
      code,
    ),
  };
}

/** Both orders have passed the early look at the coupon before either is stored. */
async function race(coupon, buyers) {
  const coupons = box.service('order').get(Coupons);
  const row = await box.database('order').manager.findOneBy(CouponRow, { id: coupon.id });
  jest.spyOn(coupons, 'lookUp').mockResolvedValue(row);
  return tally((await Promise.all(buyers.map((buyer) => place(coupon, buyer)))).map(({ order }) => order));
}

describe('a coupon', () => {
  it('is split across the lines in whole fen, however its code is typed', async () => {
    const coupon = await addCoupon(box, { code: 'Final27' });
    const { order } = await place({ code: ' ｆinal-27 ' }, undefined, 3);
    expect(order.lines.map(({ discountFen }) => discountFen).sort()).toEqual([333, 333, 334]);
    expect([order.totalFen, await usesOf(coupon)]).toEqual([83_000, 1]);
  });

  it('that covers everything needs no channel', async () => {
    const { buyer, order } = await place(await addCoupon(box, { kind: 'percent', value: 100 }));
    expect(await buyer.until(order, 'issued')).toMatchObject({ totalFen: 0 });
  });

  it('keeps its total cap in a race, because takers queue on its row', async () => {
    const pair = () => times(2, () => new Buyer(box, show));
    expect(await race(await addCoupon(box, { maxUses: 1 }), pair())).toEqual({ won: 1, COUPON_USED_UP: 1 });
    const unlocked = await addCoupon(box, { maxUses: 1 });
    const stale = await box.database('order').manager.findOneBy(CouponRow, { id: unlocked.id });
    jest.spyOn(box.service('order').get(Coupons), 'lock').mockResolvedValue(stale);
    expect(await race(unlocked, pair())).toEqual({ won: 2 });
  });

  it("keeps an account's cap in a race across two shows", async () => {
    const fan = box.actors.fan();
    const buyers = [show, await showWithFee(box, 0)].map((each) => new Buyer(box, each, fan));
    expect(await race(await addCoupon(box), buyers)).toEqual({ won: 1, COUPON_ALREADY_USED: 1 });
  });

  it('comes back once when its order is cancelled', async () => {
    const coupon = await addCoupon(box, { maxUses: 1 });
    const { buyer, order } = await place(coupon);
    await Promise.all(times(3, () => buyer.fan.expect(cancelOrder, { params: { orderId: order.id } })));
    expect(await usesOf(coupon)).toBe(0);
  });

  it('is retaken by a late capture, which is refunded instead if the last use has gone', async () => {
    const coupon = await addCoupon(box, { maxUses: 1 });
    const lapsed = [];
    for (let count = 0; count < 2; count++) {
      const placed = await place(coupon);
      lapsed.push({ ...placed, link: await placed.buyer.paymentLink(placed.order) });
      await lapse(placed.order);
    }
    const [first, second] = lapsed;
    await box.sandbox.pay(first.link);
    await first.buyer.until(first.order, 'issued');
    const { attemptNo } = await box.sandbox.pay(second.link);
    expect(await refundedFen(second, 1)).toEqual([27_000]);

    const limits = { maxUses: 9, maxPerAccount: 1, endsAt: null, paused: false };
    await box.admin.expect(changeCoupon, { params: { couponId: coupon.id }, body: limits });
    const orderId = second.order.id;
    const capture = { orderId, paymentId: attemptNo.slice(2), amountFen: 27_000, paidAt: new Date().toISOString() };
    const again = { ...paymentCaptured.of(orderId, capture), id: newId(), traceId: '', createdAt: capture.paidAt };
    await box.service('order').get(Inbox).receive(again);
    expect(await second.buyer.fan.expect(readOrder, { params: { orderId } })).toMatchObject({ status: 'cancelled' });
    expect(await usesOf(coupon)).toBe(1);
  });

  it('is refused when paused, over or for another show, and cannot be guessed at length', async () => {
    const fan = box.actors.fan();
    const attempt = (code) => fan.call(tryCoupon, { body: { code, showId: show.id, priceFen: 500 } });
    const unusable = [{ paused: true }, { endsAt: '2020-01-01T00:00:00Z' }, { showId: (await showWithFee(box, 0)).id }];
    const codes = await Promise.all(unusable.map(async (terms) => (await addCoupon(box, terms)).code));
    const { code } = await addCoupon(box);
    expect(await attempt(code)).toEqual({ discountFen: 500 });
    const guesses = await Promise.all([...codes, ...times(16, String)].map(attempt));
    expect(tally(guesses)).toEqual({ COUPON_INVALID: 19 });
    expect(await attempt(code)).toMatchObject({ code: 'TOO_MANY_REQUESTS' });
  });

  it('costs an order without one no query', async () => {
    const { connection } = box.database('order').manager;
    const queries = jest.spyOn(connection.logger, 'logQuery');
    await lapse((await place({})).order);
    const statements = queries.mock.calls.map(([sql]) => sql);
    expect(statements.some((sql) => sql.startsWith('INSERT INTO order_claim'))).toBe(true);
    expect(statements.filter((sql) => /\bcoupon\b|couponId =/.test(sql))).toEqual([]);
  });
});

const shopper = fc.record({
  seatCount: fc.integer({ min: 1, max: 3 }),
  channel: fc.constantFrom('alipay', 'wechat'),
  coupon: fc.option(
    fc.oneof(
      fc.record({ kind: fc.constant('fixed'), value: fc.integer({ min: 1, max: 30_000 }) }),
      fc.record({ kind: fc.constant('percent'), value: fc.integer({ min: 1, max: 100 }) }),
    ),
  ),
  paysTwice: fc.boolean(),
  refunds: fc.array(
    fc.record({
      positions: fc.subarray([0, 1, 2], { minLength: 1 }),
      staffFeePercent: fc.option(fc.integer({ min: 0, max: 100 }), { freq: 2 }),
      copies: fc.integer({ min: 1, max: 3 }),
    }),
    { maxLength: 3 },
  ),
});

async function shop(ofShow, { seatCount, channel, coupon, paysTwice, refunds }, index) {
  const buyer = new Buyer(box, ofShow);
  const seats = [index, 20 + index, 40 + index].slice(0, seatCount);
  const order = await orderWith(buyer, seats, coupon ? (await addCoupon(box, coupon)).code : undefined);
  const channels = order.totalFen === 0 ? [] : paysTwice ? ['alipay', 'wechat'] : [channel];
  const links = await Promise.all(channels.map((each) => buyer.paymentLink(order, each)));
  const trades = await Promise.allSettled(links.map((link) => box.sandbox.pay(link)));
  await buyer.until(order, 'issued');
  const asks = refunds.flatMap(({ positions, staffFeePercent: feePercent, copies }) => {
    const lineIds = positions.flatMap((position) => order.lines[position]?.id ?? []);
    const [key, params] = [newId(), { orderId: order.id }];
    return times(copies, () =>
      feePercent === null
        ? refund({ buyer, order }, positions, key)
        : box.admin.call(refundAnyOrder, { params, body: { lineIds, feePercent, note: 'Asked' }, key }),
    );
  });
  const codes = (await Promise.all(asks)).flatMap((answer) => (answer instanceof Refusal ? answer.code : []));
  expect(['ALREADY_REFUNDED', 'INVALID_INPUT']).toEqual(expect.arrayContaining(codes));
  return trades.flatMap(({ value }) => value?.attemptNo ?? []);
}

/** Debits less credits. */
async function balancesOf(showId) {
  const balances = { alipay: 0, wechat: 0, unallocated: 0, refunds_payable: 0, deferred: 0, retained_fees: 0 };
  for (const entry of await box.database('payment').rows('SELECT * FROM ledger_entry WHERE showId = ?', [showId])) {
    balances[entry.debit] += entry.amountFen;
    balances[entry.credit] -= entry.amountFen;
  }
  return balances;
}

async function expectBooksToAgree(showId, attemptNos) {
  const { trades, refunds } = await box.sandbox.ledger();
  const sum = (rows, channel) =>
    rows.reduce(
      (fen, row) => fen + (row.channel === channel && attemptNos.includes(row.attemptNo) ? row.amountFen : 0),
      0,
    );
  const [alipay, wechat] = ['alipay', 'wechat'].map((channel) => sum(trades, channel) - sum(refunds, channel));
  const { liveFen } = await box.database('order').row(
    `SELECT IFNULL(SUM(priceFen - discountFen), 0) AS liveFen FROM orders JOIN order_line ON orderId = orders.id
     WHERE showId = ? AND voidedAt IS NULL`,
    [showId],
  );
  const settled = {
    unallocated: 0,
    refunds_payable: 0,
    deferred: 0 - liveFen,
    retained_fees: liveFen - alipay - wechat,
  };
  expect(await balancesOf(showId)).toEqual({ alipay, wechat, ...settled });
  return alipay + wechat;
}

it("keeps the ledger balanced and equal to the sandbox's over random payments, coupons, refunds and repeats", async () => {
  await box.sandbox.setFaults({ callbackCopies: 2 });
  const price = fc.integer({ min: 1, max: 60_000 });
  const crowd = fc.array(shopper, { minLength: 10, maxLength: 10 });
  const day = fc.asyncProperty(fc.tuple(price, price), fc.nat(100), crowd, async (pricesFen, feePercent, shoppers) => {
    const own = await showWithFee(box, feePercent, { pricesFen });
    const attemptNos = (await Promise.all(shoppers.map((each, index) => shop(own, each, index)))).flat();
    await eventually(() => expectBooksToAgree(own.id, attemptNos));
    await box.admin.expect(cancelShow, { params: { showId: own.id } });
    await eventually(async () => expect(await expectBooksToAgree(own.id, attemptNos)).toBe(0));
  });
  await fc.assert(day, { seed: 2027, numRuns: 3, endOnFailure: true });
  expect(await auditBox(box)).toEqual([]);
});
