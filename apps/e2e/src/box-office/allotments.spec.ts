import { hoursFromNow, putOnSale } from '@frontrow/cli';
import { changeShow, publishSale } from '@frontrow/contracts/match';
import { refundAnyOrder } from '@frontrow/contracts/order';
import * as ticket from '@frontrow/contracts/ticket';
import { Capacity } from '@frontrow/ticket/allotments/capacity';
import { tally, times } from '../purchase/outcomes';
import { auditBox } from '../support/audit-box';
import { buy, Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { createDraftShow, createShowOnSale } from '../support/shows';
import { startTestBox } from '../support/test-box';
import { Desk, range } from './desk';

let box;
beforeAll(async () => (box = await startTestBox()));
afterEach(() => jest.restoreAllMocks());
afterAll(() => box.stop());

const onSale = async (options) => new Desk(box, await createShowOnSale(box, options));

describe('allotments', () => {
  it('blocks chosen seats or a quantity, all or none, and keeps fans from them', async () => {
    const at = await onSale();
    await at.hold([3]);
    expect(await at.call(ticket.blockSeats, { body: { name: 'Press', seats: [2, 3] } })).toMatchObject({
      problem: { seats: [3] },
    });
    expect((await at.call(ticket.blockSeats, { body: { name: 'Press', seats: [150] } })).code).toBe('INVALID_INPUT');
    expect(await at.allotments()).toEqual([]);

    await at.block('Press', [0, 1]);
    const press = await at.block(' Press ', range(100, 50), 3);
    expect(press.blocked).toEqual([0, 1, 147, 148, 149]);
    expect((await at.hold([0])).code).toBe('SEAT_TAKEN');

    await at.release(press, { seats: [0] });
    expect((await at.hold([0])).seats).toEqual([0]);
    expect((await at.release(press, { seats: [0, 1] })).code).toBe('TOO_FEW_SEATS');
  });

  it('releases a wave at its time, without a cancelled wave or the seats that guests took meanwhile', async () => {
    const at = await onSale();
    const press = await at.block('Press', range(0, 6));
    const [soon, later] = [hoursFromNow(1), hoursFromNow(2)];
    await at.release(press, { quantity: 3, releaseAt: soon });
    await at.release(press, { quantity: 2, releaseAt: later });
    expect((await at.allotments())[0].waves.map(({ seats }) => seats)).toEqual([3, 2]);
    await at.call(ticket.cancelWave, { params: { allotmentId: press.id }, query: { releaseAt: later } });
    await at.add(press, { ...newPerson(), seat: '6' });

    await box
      .database('ticket')
      .run('UPDATE allotted_seat SET releaseAt = ? WHERE releaseAt IS NOT NULL', [new Date()]);
    await eventually(async () =>
      expect(await at.allotments()).toMatchObject([{ blocked: [0, 1, 2], issued: 1, waves: [] }]),
    );
    expect((await at.hold([3, 4])).seats).toEqual([3, 4]);
  });

  it('warns of few seats on sale and of unnamed seats, under the strict policy alone', async () => {
    const at = new Desk(box, await createDraftShow(box));
    const press = await at.block('Press', range(0, 22));
    expect(await at.findings()).toEqual(['NO_POSTER', 'ALLOTMENTS_UNNAMED']);
    await at.block('Press', [22]);
    await at.import(press, times(23, newPerson));
    expect(await at.findings()).toEqual(['NO_POSTER', 'FEW_ON_SALE']);
    await at.call(changeShow, { body: { realName: 'relaxed' } });
    expect(await at.findings()).toEqual(['NO_POSTER']);
  });
});

describe('the permitted capacity', () => {
  /** 150 seats and 10 blocked, so there is room for one more. */
  async function nearlyFull() {
    const draft = await createDraftShow(box, { show: { permittedCapacity: 141 } });
    const at = new Desk(box, draft);
    expect((await at.call(publishSale, { params: { saleId: draft.saleId } })).problem.subjects).toEqual([
      'OVER_PERMIT',
    ]);
    const press = await at.block('Press', range(0, 10));
    return [new Desk(box, { show: await putOnSale(box.admin, draft.show) }), press];
  }

  /** Each waits, once it has counted, until the other has too or cannot. */
  async function raceForTheLastPlace() {
    const [at, press] = await nearlyFull();
    const capacity = box.service('ticket').get(Capacity);
    const count = capacity.room.bind(capacity);
    let counted = 0;
    jest.spyOn(capacity, 'room').mockImplementation(async (...args) => {
      const room = await count(...args);
      counted++;
      await eventually(
        () => expect(counted).toBeGreaterThan(1),
        jest.isMockFunction(capacity.lock) ? 20_000 : 500,
      ).catch(() => {});
      return room;
    });
    return tally(await Promise.all([at.add(press), at.release(press, { quantity: 1 })]));
  }

  it('gives the last place to a comp or a release, never both', async () => {
    expect(await raceForTheLastPlace()).toEqual({ won: 1, OVER_CAPACITY: 1 });
  });

  it('would give it to both without the lock', async () => {
    jest
      .spyOn(box.service('ticket').get(Capacity), 'lock')
      .mockImplementation(
        async (tx, showId) => (await tx.row('SELECT snapshot FROM show_copy WHERE id = ?', [showId])).snapshot,
      );
    expect(await raceForTheLastPlace()).toEqual({ won: 2 });
  });

  it('takes the surplus off sale when it is lowered, and sells no returned seat while it is passed', async () => {
    const at = await onSale();
    const { order } = await buy(box, at.show, [0, 1, 2]);
    const buyer = new Buyer(box, at.show);
    const hold = await buyer.hold({ seats: [9] });
    await at.call(changeShow, { body: { permittedCapacity: 2 } });
    const withheld = (count) => eventually(async () => expect((await at.allotments())[0].blocked).toHaveLength(count));
    await withheld(146);
    await buyer.fan.expect(ticket.dropHold, { params: { holdId: hold.id } });
    await withheld(147);
    await at.call(refundAnyOrder, {
      params: { orderId: order.id },
      body: { lineIds: order.lines.slice(1).map(({ id }) => id), feePercent: 0, note: 'Permit' },
    });
    await withheld(148);
  });
});

it('keeps every promise', async () => expect(await auditBox(box)).toEqual([]));
