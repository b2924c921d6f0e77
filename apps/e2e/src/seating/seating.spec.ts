import { setTimeout as sleep } from 'node:timers/promises';
import { configFor, hoursFromNow } from '@frontrow/cli';
import { changeSale, pauseSale, readSale, resumeSale } from '@frontrow/contracts/match';
import { listNotices } from '@frontrow/contracts/notify';
import { refundOrder } from '@frontrow/contracts/order';
import * as ticket from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { SeatFlag, setFlag } from '@frontrow/seat-map';
import { Defence, startService } from '@frontrow/service';
import { ticketApp } from '@frontrow/ticket';
import { HoldGroups } from '@frontrow/ticket/holds/hold-groups';
import { Lanes } from '@frontrow/ticket/holds/lanes';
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

const viaSecond = ({ fan }) => box.actors.fan(fan.id, second.url);

describe('best available', () => {
  const best = (show, wish) => new Buyer(box, show).tryHold({ best: wish });

  it("seats a party together in its tier or its team's zone, and never in a wheelchair place", async () => {
    const zoned = setFlag(smallLayout(), [90, 91, 92], SeatFlag.supportersB, true);
    const { show, layout } = await createShowOnSale(box, { plan: setFlag(zoned, [92], SeatFlag.wheelchair, true) });
    expect((await best(show, { size: 2, tierId: layout.tiers[1].id })).seats).toEqual([24, 25]);
    expect((await best(show, { size: 3, supporters: 'B' })).code).toBe('NOT_ENOUGH_SEATS');
    expect((await best(show, { size: 2, supporters: 'B' })).seats).toEqual([90, 91]);
    expect((await best(show, { size: 5 })).code).toBe('CAP_REACHED');
    expect((await best(show, { size: 1, tierId: '包厢' })).problem.detail).toBe('The show has no tier 包厢.');
    expect((await new Buyer(box, show).tryHold({ seats: [0], best: { size: 1 } })).code).toBe('INVALID_INPUT');
    const noPass = { params: { showId: show.id }, body: { best: { size: 1 } } };
    expect((await box.actors.fan().call(ticket.holdSeats, noPass)).code).toBe('PASS_NEEDED');
  });

  it('asks before it splits a party, and finds seats again once they are dropped', async () => {
    const { show } = await createShowOnSale(box, { plan: rowsOfSeats(2, 2) });
    expect((await best(show, { size: 4 })).code).toBe('SPLIT_NEEDED');
    const buyer = new Buyer(box, show);
    const hold = await buyer.hold({ best: { size: 4, allowSplit: true } });
    expect(hold.seats).toEqual([0, 1, 2, 3]);
    expect((await best(show, { size: 1 })).code).toBe('NOT_ENOUGH_SEATS');
    await buyer.fan.expect(ticket.dropHold, { params: { holdId: hold.id } });
    expect((await best(show, { size: 2 })).seats).toEqual([0, 1]);
  });

  it("refuses without I/O when all is gone, yet answers a winner's retry on any instance", async () => {
    const { show } = await createShowOnSale(box, { plan: rowsOfSeats(1, 2) });
    const [winner, loser] = times(2, () => new Buyer(box, show));
    const wish = { best: { size: 2 } };
    const hold = await winner.tryHold(wish, 'last-seats');
    expect(await winner.tryHold(wish, 'last-seats')).toEqual(hold);
    expect(await winner.tryHold(wish, 'last-seats', viaSecond(winner))).toEqual(hold);

    const io = [
      [HoldGroups, 'submit'],
      [Defence, 'screen'],
      [Database, 'rows'],
    ];
    const [writes, limits, reads] = io.map(([provider, method]) => jest.spyOn(second.get(provider), method));
    expect(tally(await Promise.all(times(20, () => loser.tryHold(wish, undefined, viaSecond(loser)))))).toEqual({
      NOT_ENOUGH_SEATS: 20,
    });
    expect([...writes.mock.calls, ...limits.mock.calls]).toEqual([]);
    expect(reads.mock.calls.filter(([sql]) => sql.includes('FROM hold'))).toEqual([]);
  });

  /** Two instances take turns, each sooner than it would learn of the other's holds. */
  async function collisionsInTurns() {
    const { show } = await createShowOnSale(box, { plan: rowsOfSeats(10, 20) });
    const buyers = times(12, () => new Buyer(box, show));
    await Promise.all(buyers.map((buyer) => buyer.admission()));
    const instances = [box.service('ticket'), second];
    const submits = instances.map((instance) => jest.spyOn(instance.get(HoldGroups), 'submit').mockClear());
    for (const [turn, buyer] of buyers.entries()) {
      for (const lanes of instances.map((instance) => instance.get(Lanes))) {
        lanes.forget(show.id);
        await lanes.mine(show.id);
      }
      if (turn === 0) instances[0].get(Lanes).forget(show.id);
      const hold = await buyer.tryHold({ best: { size: 2 } }, undefined, turn % 2 ? viaSecond(buyer) : buyer.fan);
      expect(hold.seats).toHaveLength(2);
    }
    return submits.flatMap((submit) => submit.mock.calls).length - buyers.length;
  }

  it('keeps two instances off the same seats, by their lanes', async () => {
    expect(await collisionsInTurns()).toBe(0);
    jest.spyOn(Lanes.prototype, 'mine').mockResolvedValue(undefined);
    expect(await collisionsInTurns()).toBeGreaterThan(0);
  });

  it('sells every seat once to a crowd on two instances', async () => {
    const { show } = await createShowOnSale(box, { plan: rowsOfSeats(10, 20) });
    const ask = (size, index) => {
      const buyer = new Buyer(box, show);
      return buyer.tryHold({ best: { size, allowSplit: true } }, undefined, index % 2 ? viaSecond(buyer) : buyer.fan);
    };
    const answers = await Promise.all(times(76, (index) => ask(1 + (index % 4), index >> 2)));
    expect(tally(answers)).toEqual({ won: 76 });
    const rest = await Promise.all(times(20, (index) => ask(1, index)));
    expect(tally(rest)).toEqual({ won: 10, NOT_ENOUGH_SEATS: 10 });
    expect(new Set([...answers, ...rest].flatMap(({ seats }) => seats ?? [])).size).toBe(200);
  });
});

describe('the single-seat rule', () => {
  it('names the seat that a pick would strand, and leaves a repeat its first answer', async () => {
    const { show } = await createShowOnSale(box, { show: { singleSeatRule: true } });
    const buyer = new Buyer(box, show);
    expect((await buyer.tryHold({ seats: [1, 2] })).problem).toMatchObject({ code: 'SEAT_STRANDED', seats: [0] });
    const hold = await buyer.tryHold({ seats: [2, 3] }, 'in-the-row');
    expect((await new Buyer(box, show).tryHold({ seats: [5, 6] })).problem.seats).toEqual([4]);
    expect((await new Buyer(box, show).tryHold({ seats: [3, 4] })).code).toBe('SEAT_TAKEN');
    expect(await buyer.tryHold({ seats: [2, 3] }, 'in-the-row', viaSecond(buyer))).toEqual(hold);
  });
});

describe('the waiting list', () => {
  const join = ({ fan, show }, body) => fan.call(ticket.joinWaitingList, { params: { showId: show.id }, body });
  const entryOf = async ({ fan, show }) =>
    (await fan.expect(ticket.readWaiting, { params: { showId: show.id } })).entry;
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
    const lapse = ({ id }) =>
      box.database('ticket').run('UPDATE hold SET expiresAt = ? WHERE id = ?', [new Date(), id]);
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
});

it('has broken no promise', async () => expect(await auditBox(box)).toEqual([]));
