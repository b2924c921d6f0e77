import { configFor } from '@frontrow/cli';
import * as ticket from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { SeatFlag, setFlag } from '@frontrow/seat-map';
import { Defence, startService } from '@frontrow/service';
import { ticketApp } from '@frontrow/ticket';
import { HoldGroups } from '@frontrow/ticket/holds/hold-groups';
import { Lanes } from '@frontrow/ticket/holds/lanes';
import { tally, times } from '../purchase/outcomes';
import { auditBox } from '../support/audit-box';
import { Buyer } from '../support/buy';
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

it('has broken no promise', async () => expect(await auditBox(box)).toEqual([]));
