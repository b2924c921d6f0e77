import { hoursFromNow } from '@frontrow/cli';
import { Refusal } from '@frontrow/contracts';
import { cancelShow, changeShow, postponeShow } from '@frontrow/contracts/match';
import { listNotices } from '@frontrow/contracts/notify';
import { readRefundOffer, readRefundProgress, refundAnyOrder, refundOrder } from '@frontrow/contracts/order';
import { readRefundQueues } from '@frontrow/contracts/payment';
import { undoPassage, voidLines } from '@frontrow/contracts/ticket';
import { holdsLeftUnpaid } from '@frontrow/contracts/user';
import { FollowIssue } from '@frontrow/order/confirmation/follow-issue';
import { BeginRefund } from '@frontrow/order/refunds/begin-refund';
import { FinishRefund } from '@frontrow/order/refunds/finish-refund';
import { newId } from '@frontrow/secrets';
import { runOutOfTime } from '../purchase/deadlines';
import { tally, times } from '../purchase/outcomes';
import { auditBox } from '../support/audit-box';
import { buy, Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { feeOf, paidButNotIssued, refund, refundedFen, scan, showWithFee, startBoxOffice } from './box-office';

let box, show;
beforeAll(async () => {
  box = await startBoxOffice();
  show = await showWithFee(box, 15);
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => box.stop());

const statuses = async ({ buyer, order }) => (await buyer.tickets(order)).map(({ status }) => status);
const byStaff = ({ order }, lines, feePercent = 0) =>
  box.actors.staff('support').call(refundAnyOrder, {
    params: { orderId: order.id },
    body: { lineIds: lines.map(({ id }) => id), feePercent, note: 'Taken ill' },
  });

describe('a refund', () => {
  it('voids one ticket of two, keeps the fee, and lets the seat be sold and refunded again', async () => {
    const first = await buy(box, show, [0, 1]);
    expect(await refund(first, [0])).toMatchObject({ status: 'issued' });
    expect(await statuses(first)).toEqual(['void', 'valid']);
    const second = await new Buyer(box, show).buy({ seats: [0] }, 'wechat');
    expect(await refund(second, [0])).toMatchObject({ status: 'refunded' });
    expect([await refundedFen(first, 1), await refundedFen(second, 1)]).toEqual([[49_300], [49_300]]);
  });

  it('charges only the fee that was confirmed, under the ladder that the order was placed with', async () => {
    const own = await showWithFee(box, 10);
    const { buyer, order } = await buy(box, own, [0]);
    await box.admin.expect(changeShow, { params: { showId: own.id }, body: { refundLadder: feeOf(90) } });
    const ask = (feeFen, fan = buyer.fan) =>
      fan.call(refundOrder, { params: { orderId: order.id }, body: { lineIds: [order.lines[0].id], feeFen } });
    expect(await ask(0)).toMatchObject({ code: 'FEE_CHANGED' });
    expect(await ask(5800, box.actors.fan())).toMatchObject({ code: 'NOT_FOUND' });
    expect(await ask(5800)).toMatchObject({ refunds: [{ amountFen: 52_200 }] });
  });

  it('is closed to the fan after the last step, and open to staff', async () => {
    const purchase = await buy(box, await showWithFee(box, 0, { show: { refundLadder: [] } }), [0]);
    expect(await refund(purchase, [0])).toMatchObject({ code: 'REFUNDS_CLOSED' });
    expect(await byStaff(purchase, purchase.order.lines, 50)).toMatchObject({ refunds: [{ amountFen: 29_000 }] });
  });

  it('happens once when many ask at once, and answers a repeat as it did the first', async () => {
    const [rivals, repeater] = await Promise.all([buy(box, show, [2]), buy(box, show, [3])]);
    const answers = await Promise.all([...times(4, () => refund(rivals, [0])), byStaff(rivals, rivals.order.lines)]);
    expect(tally(answers)).toEqual({ won: 1, ALREADY_REFUNDED: 4 });
    expect(tally(await Promise.all(times(4, () => refund(repeater, [0], 'one-key'))))).toEqual({ won: 4 });
    expect(await refundedFen(repeater, 1)).toEqual([49_300]);
  });

  it('and a scan at the same moment have one winner', async () => {
    const purchases = await Promise.all(times(8, (index) => buy(box, show, [20 + index])));
    for (const [index, purchase] of purchases.entries()) {
      const scanning = new Promise((resolve) => setTimeout(resolve, index * 6));
      const [answer, verdict] = await Promise.all([
        byStaff(purchase, purchase.order.lines),
        scanning.then(() => scan(box, show, purchase.people[0])),
      ]);
      expect(answer instanceof Refusal && answer.code).toBe(verdict === 'admitted' && 'TICKET_USED');
    }
  });

  it('takes none of the tickets if one is used, and a late repeat of that voiding takes none either', async () => {
    const purchase = await buy(box, show, [4, 5]);
    await scan(box, show, purchase.people[0]);
    expect(await refund(purchase, [0, 1])).toMatchObject({ code: 'TICKET_USED' });
    const ticket = box.actors.service(box.service('ticket').url);
    const lineIds = [purchase.order.lines[0].id];
    const voiding = { params: { voidingId: newId() }, body: { showId: show.id, lineIds } };
    await ticket.expect(voidLines, voiding);
    await box.admin.expect(undoPassage, { params: { ticketId: purchase.tickets[0].id }, body: { reason: 'Mistake' } });
    expect(await ticket.expect(voidLines, voiding)).toEqual({ usedLineIds: lineIds });
    expect(await statuses(purchase)).toEqual(['valid', 'valid']);
    expect(await refund(purchase, [0, 1])).toMatchObject({ status: 'refunded' });
  });

  it('is finished by a job after a crash, before or after its lines were voided', async () => {
    const purchase = await buy(box, show, [6, 7]);
    const [before, after] = [newId(), newId()];
    for (const [index, id] of [before, after].entries()) {
      const wish = { reason: 'fan', lineIds: [purchase.order.lines[index].id], feeFen: 8700 };
      await box.service('order').get(BeginRefund).run(id, purchase.order.id, wish);
    }
    const body = { showId: show.id, lineIds: [purchase.order.lines[1].id] };
    await box.actors.service(box.service('ticket').url).expect(voidLines, { params: { voidingId: after }, body });
    expect(await refundedFen(purchase, 2)).toEqual([49_300, 49_300]);
    expect(await statuses(purchase)).toEqual(['void', 'void']);
  });

  it('keeps a line that is not yet issued from ever issuing, and the rest get their tickets', async () => {
    const waiting = await paidButNotIssued(box, show, [8, 9]);
    await refund(waiting, [0]);
    waiting.resume();
    await waiting.buyer.until(waiting.order, 'issued');
    expect(await waiting.buyer.tickets(waiting.order)).toMatchObject([{ place: { seat: 9 } }]);
    await buy(box, show, [8]);
  });

  it('of a whole order that is not yet issued does not count as a hold left unpaid', async () => {
    const left = jest.spyOn(holdsLeftUnpaid, 'of');
    const own = await showWithFee(box, 0);
    const waiting = await paidButNotIssued(box, own, [0]);
    await refund(waiting, [0]);
    waiting.resume();
    const quitter = new Buyer(box, own);
    await runOutOfTime(box, await quitter.order(await quitter.hold({ seats: [0] })));
    await eventually(() => expect(left).toHaveBeenCalled());
    expect(left.mock.calls).toEqual([[own.id, { accountIds: [quitter.fan.id] }]]);
  });

  describe('that races a refusal to issue keeps no fee', () => {
    /** Paid late, when its seat had gone. `ticket` has refused it, and `order` hears of that at `tell`. */
    async function refusedUnheard(seats) {
      const buyer = new Buyer(box, show);
      const order = await buyer.order(await buyer.hold({ seats }));
      const link = await buyer.paymentLink(order);
      await runOutOfTime(box, order);
      await eventually(() => new Buyer(box, show).hold({ seats }));
      const following = box.service('order').get(FollowIssue);
      const deaf = jest.spyOn(following, 'giveBack').mockRejectedValue(new Error('Stalled by the test'));
      await box.sandbox.pay(link, { late: true });
      await eventually(() => expect(deaf).toHaveBeenCalled());
      const tell = () => {
        deaf.mockRestore();
        return box.database('order').transaction((tx) => following.giveBack(tx, order.id));
      };
      return { buyer, order, tell };
    }

    it('when it is under way', async () => {
      const refused = await refusedUnheard([10]);
      const wish = { reason: 'fan', lineIds: [refused.order.lines[0].id], feeFen: 8700 };
      const begun = await box.service('order').get(BeginRefund).run(newId(), refused.order.id, wish);
      await refused.tell();
      await box.service('order').get(FinishRefund).run(begun);
      expect(await refundedFen(refused, 1)).toEqual([58_000]);
      expect(
        await box.database('order').rows('SELECT * FROM refunded_attendee WHERE refundId = ?', [begun.id]),
      ).toEqual([]);
    });

    it('when it has finished first, and the fee goes back once', async () => {
      const refused = await refusedUnheard([11]);
      expect(await refund(refused, [0])).toMatchObject({ status: 'refunded' });
      await refused.tell();
      await refused.tell();
      expect(await refundedFen(refused, 2)).toEqual([49_300, 8700]);
    });
  });

  it.each([
    ['strict', { code: 'ATTENDEE_REFUNDED' }],
    ['relaxed', { status: 'refunded' }],
  ])('for the same attendee through another account, under a %s policy: %j', async (realName, second) => {
    const own = await showWithFee(box, 0, { pricesFen: [0], show: { realName } });
    const first = await buy(box, own, [0]);
    expect(await refund(first, [0])).toMatchObject({ status: 'refunded', refunds: [] });
    const buyer = new Buyer(box, own);
    const order = await buyer.order(await buyer.hold({ seats: [1] }), first.people);
    expect(await refund({ buyer, order }, [0])).toMatchObject(second);
  });
});

it('postpones a show in one action: tickets stay valid, and holders are told and may refund for free', async () => {
  const refundLadder = [{ from: 'fixed', at: hoursFromNow(1), minutes: 0, feePercent: 30 }];
  const own = await showWithFee(box, 0, { show: { refundLadder } });
  const holder = await buy(box, own, [0, 1]);
  const later = (time) => new Date(Date.parse(time) + 7 * 86_400_000).toISOString();
  const [params, body] = [{ showId: own.id }, { doorsAt: later(own.doorsAt), freeRefundsUntil: hoursFromNow(48) }];
  expect(await box.admin.expect(postponeShow, { params, body })).toMatchObject({
    endsAt: later(own.endsAt),
    matches: [{ startsAt: later(own.matches[0].startsAt) }],
    sale: { opensAt: own.sale.opensAt, closesAt: later(own.sale.closesAt) },
  });
  expect(await box.admin.call(postponeShow, { params, body })).toMatchObject({ code: 'INVALID_INPUT' });

  const deadlines = async ({ buyer, order }) =>
    (await buyer.fan.expect(readRefundOffer, { params: { orderId: order.id } })).deadlines;
  const moved = { feePercent: 30, until: later(refundLadder[0].at) };
  await eventually(async () => {
    expect(await deadlines(holder)).toEqual([{ feePercent: 0, until: body.freeRefundsUntil }, moved]);
    expect(JSON.stringify(await holder.buyer.fan.expect(listNotices))).toContain('延期');
    expect((await holder.buyer.tickets(holder.order))[0].show.doorsAt).toBe(body.doorsAt);
  });
  expect(await scan(box, own, holder.people[1])).not.toBe('admitted');
  expect(await refund(holder, [0])).toMatchObject({
    show: { doorsAt: body.doorsAt },
    refunds: [{ amountFen: 58_000 }],
  });
  expect(await statuses(holder)).toEqual(['void', 'valid']);
  expect(await deadlines(await buy(box, own, [2]))).toEqual([moved]);
});

it('cancels a show: everyone gets back what remains of their money, after a pause on a low balance', async () => {
  const own = await showWithFee(box, 20);
  const [inside, charged] = await Promise.all([buy(box, own, [0]), buy(box, own, [1, 2])]);
  await scan(box, own, inside.people[0]);
  await refund(charged, [0]);
  await refundedFen(charged, 1);
  const buyer = new Buyer(box, own);
  const paying = { buyer, order: await buyer.order(await buyer.hold({ seats: [3] })) };
  const link = await buyer.paymentLink(paying.order);
  const waiting = await paidButNotIssued(box, own, [4]);

  await box.sandbox.setFaults({ lowBalance: true });
  const params = { showId: own.id };
  await box.admin.expect(cancelShow, { params });
  await buyer.until(paying.order, 'cancelled');
  await waiting.buyer.until(waiting.order, 'refunded');
  waiting.resume();
  await box.sandbox.pay(link);
  await eventually(async () => {
    expect(await box.admin.expect(readRefundProgress, { params })).toMatchObject({ refunds: 5, refunded: 1 });
    expect((await box.admin.expect(readRefundQueues)).queues[0].lowBalanceSince).not.toBeNull();
  });
  expect(await inside.buyer.tryHold({ seats: [9] })).toMatchObject({ code: 'NOT_ON_SALE' });

  await box.sandbox.setFaults({ lowBalance: false });
  for (const each of [inside, paying, waiting]) expect(await refundedFen(each, 1)).toEqual([58_000]);
  expect(await refundedFen(charged, 2)).toEqual([46_400, 58_000 + 11_600]);
  expect(await box.admin.expect(readRefundProgress, { params })).toMatchObject({ orders: 4, refundedFen: 5 * 58_000 });
  const live = await box.database('ticket').rows('SELECT id FROM ticket WHERE showId = ? AND isLive', [own.id]);
  expect(live).toEqual([]);
});

it('has broken no promise', async () => {
  expect(await auditBox(box)).toEqual([]);
});
