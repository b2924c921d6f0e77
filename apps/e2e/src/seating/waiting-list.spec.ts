import { setTimeout as sleep } from 'node:timers/promises';
import { configFor, hoursFromNow } from '@frontrow/cli';
import { changeSale, pauseSale, readSale, resumeSale } from '@frontrow/contracts/match';
import { listNotices } from '@frontrow/contracts/notify';
import { refundOrder } from '@frontrow/contracts/order';
import * as ticket from '@frontrow/contracts/ticket';
import { SeatFlag, setFlag } from '@frontrow/seat-map';
import { startService } from '@frontrow/service';
import { ticketApp } from '@frontrow/ticket';
import { ShowCopies } from '@frontrow/ticket/shows/show-copies';
import { KeptSeats } from '@frontrow/ticket/waiting-list/kept-seats';
import { MakeOffers } from '@frontrow/ticket/waiting-list/make-offers';
import { tally, times } from '../purchase/outcomes';
import { paidButNotIssued, refund as refundLines } from '../refunds/box-office';
import { auditBox } from '../support/audit-box';
import { buy, Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale, smallLayout } from '../support/shows';
import { startTestBox } from '../support/test-box';
import { rowsOfSeats } from './rows-of-seats';

let box, second;

beforeAll(async () => {
  box = await startTestBox({ settings: { purchaseWritesPerSecond: 1000 } });
  const place = { host: '127.0.0.1', port: 0, peers: box.peers, background: false };
  second = await startService(ticketApp, configFor(ticketApp, box.installation, place));
});
afterEach(() => jest.restoreAllMocks());
afterAll(async () => {
  await second.stop();
  await box.stop();
});

const join = ({ fan, show }, body) => fan.call(ticket.joinWaitingList, { params: { showId: show.id }, body });
const entryOf = async ({ fan, show }) => (await fan.expect(ticket.readWaiting, { params: { showId: show.id } })).entry;
const summaryOf = ({ id }) => box.admin.expect(ticket.readWaitingSummary, { params: { showId: id } });
const shareOut = (instance = box.service('ticket')) => instance.get(MakeOffers).shareOut();
const offerTo = (buyer) =>
  eventually(async () => {
    const { status, offer } = await entryOf(buyer);
    expect(status).toBe('offered');
    return offer;
  });

/** Four seats, all sold to one fan, and a party of each of these sizes waiting. */
async function soldOut(sizes, options) {
  const { show } = await createShowOnSale(box, { plan: rowsOfSeats(1, 4), ...options });
  const { order, buyer: owner } = await buy(box, show, [0, 1, 2, 3]);
  const waiting = sizes.map(() => new Buyer(box, show));
  for (const [index, size] of sizes.entries()) {
    expect((await join(waiting[index], { size })).entry.place).toBe(index + 1);
  }
  const refund = (...seats) => {
    const lineIds = order.lines.filter(({ place }) => seats.includes(place.seat)).map(({ id }) => id);
    return owner.fan.expect(refundOrder, { params: { orderId: order.id }, body: { lineIds, feeFen: 0 } });
  };
  const snatch = (...seats) => new Buyer(box, show).tryHold({ seats });
  return { show, owner, waiting, refund, snatch };
}

it('opens only when the seats are gone, and keeps one place an account within its cap', async () => {
  const { show: fresh } = await createShowOnSale(box);
  expect((await join(new Buyer(box, fresh), { size: 2 })).code).toBe('SEATS_STILL_FREE');

  const { show, owner, waiting } = await soldOut([2, 1]);
  expect((await join(owner, { size: 1 })).code).toBe('CAP_REACHED');
  expect((await join(waiting[0], { size: 2 })).entry.place).toBe(1);
  expect((await join(waiting[0], { size: 3 })).code).toBe('ALREADY_WAITING');
  expect((await summaryOf(show)).demand).toEqual([{ tierId: null, parties: 2, seats: 3 }]);
  await waiting[0].fan.expect(ticket.leaveWaitingList, { params: { showId: show.id } });
  expect((await entryOf(waiting[1])).place).toBe(1);
  expect((await join(waiting[0], { size: 3 })).entry.place).toBe(2);
});

it('gathers returns for the first party that fits, tells them, and lets them buy once with no pass', async () => {
  const { show, waiting, refund, snatch } = await soldOut([3, 2, 2]);
  await refund(0);
  await shareOut();
  expect((await snatch(0)).code).toBe('SEAT_TAKEN');
  await refund(1);
  const [, lucky, next] = waiting;
  const offer = await offerTo(lucky);
  expect(offer.seats).toEqual([0, 1]);
  expect((await next.tryOrder(offer)).code).toBe('NOT_FOUND');
  await eventually(async () => {
    const { items } = await lucky.fan.expect(listNotices);
    expect(items).toMatchObject([{ link: `/shows/${show.id}/waiting-list` }]);
  });

  const orders = await Promise.all(times(4, () => lucky.tryOrder(offer)));
  expect(tally(orders)).toEqual({ won: 1, HOLD_ORDERED: 3 });
  const order = orders.find(({ id }) => id);
  await box.sandbox.pay(await lucky.paymentLink(order));
  await lucky.until(order, 'issued');
  expect((await Promise.all(waiting.map(entryOf))).map(({ status }) => status)).toEqual([
    'waiting',
    'bought',
    'waiting',
  ]);
});

it('keeps a returned seat from other fans by blocking it as it is freed', async () => {
  const { refund, snatch } = await soldOut([4]);
  await refund(0);
  expect((await snatch(0)).code).toBe('SEAT_TAKEN');
  jest.spyOn(box.service('ticket').get(KeptSeats), 'keep').mockResolvedValue();
  await refund(1);
  expect((await snatch(1)).seats).toEqual([1]);
});

it('is also offered a seat that is refunded before its ticket is issued', async () => {
  const { show } = await createShowOnSale(box, { plan: rowsOfSeats(1, 3) });
  const waiting = new Buyer(box, show);
  const paid = await paidButNotIssued(box, show, [0, 1, 2]);
  await eventually(async () => expect(await join(waiting, { size: 1 })).toHaveProperty('entry'));
  await refundLines(paid, [0]);
  paid.resume();
  expect((await new Buyer(box, show).tryHold({ seats: [0] })).code).toBe('SEAT_TAKEN');
  expect((await offerTo(waiting)).seats).toEqual([0]);
});

it('passes a declined or lapsed offer on, and puts it on sale when nobody is left', async () => {
  const { show, waiting, refund, snatch } = await soldOut([1, 1, 1]);
  const lapse = ({ id }) => box.database('ticket').run('UPDATE hold SET expiresAt = ? WHERE id = ?', [new Date(), id]);
  await refund(2);
  await waiting[0].fan.expect(ticket.dropHold, { params: { holdId: (await offerTo(waiting[0])).id } });
  expect((await snatch(2)).code).toBe('SEAT_TAKEN');
  const lapsed = await offerTo(waiting[1]);
  await lapse(lapsed);
  const last = await offerTo(waiting[2]);
  expect((await waiting[1].tryOrder(lapsed)).code).toBe('HOLD_ENDED');
  await lapse(last);
  await eventually(async () => expect(await summaryOf(show)).toMatchObject({ passed: 3, offered: 0, keptSeats: 0 }));
  expect((await snatch(2)).seats).toEqual([2]);
});

it('gives an offer that is used at its deadline to its fan or to the next, never both', async () => {
  const { waiting, refund } = await soldOut(times(8, () => 1));
  await refund(0, 1, 2, 3);
  const offers = await Promise.all(waiting.slice(0, 4).map(offerTo));
  const deadline = new Date(Date.now() + 150);
  await box
    .database('ticket')
    .run('UPDATE hold SET expiresAt = ? WHERE id IN (?)', [deadline, offers.map(({ id }) => id)]);
  const answers = await Promise.all(
    offers.map((offer, index) => sleep(index * 50).then(() => waiting[index].tryOrder(offer))),
  );
  const late = offers.filter((_, index) => answers[index].code === 'HOLD_ENDED');
  expect(late.length + (tally(answers).won ?? 0)).toBe(4);
  await eventually(async () => {
    const passedOn = (await Promise.all(waiting.slice(4).map(entryOf))).flatMap(({ offer }) => offer?.seats ?? []);
    expect(passedOn.sort()).toEqual(late.flatMap(({ seats }) => seats).sort());
  });
});

it('waits out a pause, and then makes each offer once though two instances share out together', async () => {
  const { show, waiting, refund } = await soldOut([1, 1, 1]);
  const instances = [box.service('ticket'), second];
  const change = async (route, paused) => {
    await box.admin.expect(route, { params: { saleId: show.saleId } });
    await eventually(async () => {
      for (const each of instances) expect((await each.get(ShowCopies).get(show.id)).show.sale.paused).toBe(paused);
    });
  };
  await change(pauseSale, true);
  await refund(0, 1);
  await shareOut();
  expect(await summaryOf(show)).toMatchObject({ keptSeats: 2, offered: 0 });
  const racing = setInterval(() => instances.forEach((each) => void shareOut(each)), 20);
  await change(resumeSale, false).finally(() => clearInterval(racing));
  await Promise.all(instances.map(shareOut));
  const entries = await Promise.all(waiting.map(entryOf));
  expect(entries.map(({ offer }) => offer?.seats.length)).toEqual([1, 1, undefined]);
  expect(entries[0].offer.seats).not.toEqual(entries[1].offer.seats);
});

it('offers unpaid seats too, and passes over a fan who has since reached the cap', async () => {
  const { show, layout } = await createShowOnSale(box, {
    maxPerAccount: 2,
    plan: setFlag(
      smallLayout(),
      times(18, (seat) => seat),
      SeatFlag.wheelchair,
      true,
    ),
  });
  const [holder, full, next] = times(3, () => new Buyer(box, show));
  const hold = await holder.hold({ seats: [18, 19] });
  for (const buyer of [full, next]) await join(buyer, { size: 2, tierId: layout.tiers[0].id });
  await full.buy({ seats: [50] });
  await holder.fan.expect(ticket.dropHold, { params: { holdId: hold.id } });
  expect((await offerTo(next)).seats).toEqual([18, 19]);
  expect(await entryOf(full)).toMatchObject({ status: 'waiting', place: 1 });
});

it('ends an offer with the sale, also when the sale is cut short', async () => {
  const closesAt = hoursFromNow(0.2);
  const { show, waiting, refund } = await soldOut([1], { sale: { closesAt } });
  await refund(0);
  expect(Date.parse((await offerTo(waiting[0])).expiresAt)).toBe(Date.parse(closesAt));
  const params = { saleId: show.saleId };
  const { name, opensAt, maxPerAccount } = await box.admin.expect(readSale, { params });
  const body = { name, opensAt, maxPerAccount, closesAt: hoursFromNow(0), showIds: [show.id] };
  await box.admin.expect(changeSale, { params, body });
  await eventually(async () => expect((await entryOf(waiting[0])).status).toBe('passed'));
});

it('gathers returns for an announced release, and then sells them to anyone', async () => {
  const { show, waiting, refund, snatch } = await soldOut([1]);
  const params = { showId: show.id };
  const announce = (releaseAt) => box.admin.call(ticket.setSecondRelease, { params, body: { releaseAt } });
  for (const hours of [-0.1, 100]) expect((await announce(hoursFromNow(hours))).code).toBe('RELEASE_OUTSIDE_SALE');
  const releaseAt = hoursFromNow(1);
  await announce(releaseAt);
  expect(await box.actors.anyone.expect(ticket.readSecondRelease, { params })).toEqual({ releaseAt });
  await refund(0, 1);
  await shareOut();
  expect((await snatch(0)).code).toBe('SEAT_TAKEN');
  expect(await summaryOf(show)).toMatchObject({ keptSeats: 2, offered: 0, releaseAt });

  await box.database('ticket').run('UPDATE second_release SET releaseAt = ? WHERE showId = ?', [new Date(), show.id]);
  await eventually(async () => expect((await snatch(0, 1)).seats).toEqual([0, 1]));
  expect((await entryOf(waiting[0])).status).toBe('waiting');
});

it('has broken no promise', async () => expect(await auditBox(box)).toEqual([]));
