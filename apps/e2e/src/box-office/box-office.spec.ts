import { hoursFromNow, putOnSale } from '@frontrow/cli';
import { cancelShow, changeShow, checkShows, postponeShow, publishSale } from '@frontrow/contracts/match';
import { listBroadcasts } from '@frontrow/contracts/notify';
import {
  addComp,
  importGuestList,
  previewGuestList,
  readOrder,
  readSalesFigures,
  refundAnyOrder,
} from '@frontrow/contracts/order';
import * as ticket from '@frontrow/contracts/ticket';
import { Outage } from '@frontrow/database';
import { CompBatches } from '@frontrow/order/comps/comp-batches';
import { CompOrders } from '@frontrow/order/comps/comp-orders';
import { sumSales } from '@frontrow/order/dashboard/sum-sales';
import { addUnnumberedArea, rectangle, removeSeats } from '@frontrow/seat-map';
import { Capacity } from '@frontrow/ticket/allotments/capacity';
import { Invitations } from '@frontrow/ticket/comps/invitations';
import { IssueComps } from '@frontrow/ticket/comps/issue-comps';
import { codeOf } from '../gate/doors';
import { tally, times } from '../purchase/outcomes';
import { auditBox } from '../support/audit-box';
import { buy, Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { createDraftShow, createShowOnSale, smallLayout } from '../support/shows';
import { newPhone } from '../support/sign-in';
import { startTestBox } from '../support/test-box';
import { guestList } from './guest-list';

let box;
beforeAll(async () => (box = await startTestBox()));
afterEach(() => jest.restoreAllMocks());
afterAll(() => box.stop());

const range = (first, count) => times(count, (index) => first + index);

/** An operator at one show. */
function desk({ show }) {
  const call = (route, input = {}) => box.admin.call(route, { ...input, params: { showId: show.id, ...input.params } });
  const terms = ({ id }, more) => ({ allotmentId: id, source: 'comp', ...more });
  return {
    show,
    call,
    block: (name, seats, quantity) =>
      eventually(() =>
        box.admin.expect(ticket.blockSeats, { params: { showId: show.id }, body: { name, seats, quantity } }),
      ),
    release: ({ id }, body) => call(ticket.releaseSeats, { params: { allotmentId: id }, body }),
    allotments: async () => (await call(ticket.listAllotments)).items,
    preview: (allotment, rows) => call(previewGuestList, { query: terms(allotment), body: guestList(rows) }),
    import: (allotment, rows, more, key) =>
      call(importGuestList, { query: terms(allotment, more), body: guestList(rows), key }),
    add: (allotment, guest = newPerson(), more = {}) => call(addComp, { body: { ...terms(allotment, more), guest } }),
    comps: async (body = {}) => (await call(ticket.findComps, { body })).items,
    orders: () => box.database('order').rows('SELECT source, status, totalFen FROM orders WHERE showId = ?', [show.id]),
    findings: async () =>
      (await box.admin.expect(checkShows, { query: { showIds: [show.id] } })).shows[0].findings.map(({ code }) => code),
    hold: (seats) => new Buyer(box, show).tryHold({ seats }),
  };
}

const onSale = async (options) => desk(await createShowOnSale(box, options));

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
    const at = desk(await createDraftShow(box));
    const press = await at.block('Press', range(0, 22));
    expect(await at.findings()).toEqual(['NO_POSTER', 'ALLOTMENTS_UNNAMED']);
    await at.block('Press', [22]);
    await at.import(press, times(23, newPerson));
    expect(await at.findings()).toEqual(['NO_POSTER', 'FEW_ON_SALE']);
    await at.call(changeShow, { body: { realName: 'relaxed' } });
    expect(await at.findings()).toEqual(['NO_POSTER']);
  });
});

describe('guests', () => {
  it('names every wrong row and issues nothing, then seats the mended list once', async () => {
    const at = await onSale();
    const press = await at.block('Press', range(0, 3));
    const [fan] = (await buy(box, at.show, [50])).people;
    const good = [newPerson(), { ...newPerson(), section: 'a区', seatRow: '第1排', seat: '01' }];
    const elsewhere = { ...newPerson(), section: 'B' };
    const bad = [{ ...newPerson(), documentNumber: '1.10105E+17' }, fan, elsewhere, newPerson(), newPerson()];

    const { errors } = await at.preview(press, [...good, ...bad]);
    expect(errors.map(({ row, code }) => `${row} ${code}`)).toEqual([
      '4 DOCUMENT_MANGLED',
      '5 DOCUMENT_TAKEN',
      '6 NO_SUCH_SEAT',
      '8 ALLOTMENT_FULL',
    ]);
    for (const wrong of bad.slice(0, 3))
      expect((await at.import(press, [...good, wrong])).code).toBe('GUEST_LIST_HAS_ERRORS');
    expect(
      (
        await at.call(previewGuestList, {
          query: { allotmentId: press.id, source: 'comp' },
          body: Buffer.from('a,b\n1,2'),
        })
      ).code,
    ).toBe('GUEST_LIST_UNREADABLE');
    expect(await at.comps()).toEqual([]);

    expect(await at.import(press, good, {}, 'first')).toEqual({ added: 2, known: 0 });
    expect(await at.import(press, good, {}, 'first')).toEqual({ added: 2, known: 0 });
    expect((await at.import(press, [newPerson()], {}, 'first')).code).toBe('KEY_REUSED');
    expect(await at.import(press, good)).toEqual({ added: 0, known: 2 });
    expect((await at.comps()).map(({ place }) => place.seat)).toEqual([1, 0]);
    expect((await new Buyer(box, at.show).tryHold({ seats: [0] })).code).toBe('SEAT_TAKEN');
    const buyer = new Buyer(box, at.show);
    expect((await buyer.tryOrder(await buyer.hold({ seats: [60] }), [good[0]])).code).toBe('DOCUMENT_TAKEN');
  });

  it('issues a list once when three operators import it together', async () => {
    const at = await onSale();
    const press = await at.block('Press', range(0, 20));
    const guests = times(5, newPerson);
    const answers = await Promise.all(times(3, () => at.import(press, guests, { source: 'outside' })));
    expect(answers.map(({ added }) => added).sort()).toEqual([0, 0, 5]);
    expect(await at.orders()).toEqual(times(5, () => ({ source: 'outside', status: 'issued', totalFen: 58_000 })));
  });

  it.each([
    ['before the tickets are issued', 'ticket', IssueComps, 'issueOnce'],
    ['between the tickets and their orders', 'order', CompOrders, 'store'],
  ])('finishes an import that breaks off %s', async (_when, app, provider, step) => {
    const at = await onSale();
    const press = await at.block('Press', range(0, 5));
    const crash = jest.spyOn(box.service(app).get(provider), step).mockRejectedValue(new Error('Crashed'));
    expect((await at.import(press, times(3, newPerson))).problem.status).toBeGreaterThanOrEqual(500);
    expect(await at.orders()).toEqual([]);
    crash.mockRestore();

    await box.database('order').run('UPDATE comp_batch SET retryAt = ? WHERE answer IS NULL', [new Date()]);
    await box.service('order').get(CompBatches).finishInterrupted();
    await eventually(async () => expect(await at.orders()).toHaveLength(3));
    expect(await at.comps()).toHaveLength(3);
  });

  it('texts a link that admits its guest until it is revoked, and keeps a used ticket from being withdrawn', async () => {
    const at = await onSale();
    const phone = newPhone();
    await at.add(await at.block('Press', [0]), { ...newPerson(), phone }, { smsLanguage: 'en' });
    const token = await eventually(async () => {
      const [{ params }] = await box.sandbox.sms(phone);
      return params.head + params.tail;
    });
    const open = () => box.actors.anyone.call(ticket.readSharedTicket, { params: { token } });
    expect((await at.call(ticket.scanTicket, { body: { code: codeOf(await open()) } })).verdict).toBe('admitted');

    const [{ ticketId, lineId, maskedPhone }] = await at.comps();
    expect(maskedPhone).toContain('****');
    expect((await at.call(ticket.withdrawComp, { params: { lineId } })).code).toBe('TICKET_USED');
    await at.call(ticket.revokeAnyShare, { params: { ticketId } });
    expect((await open()).code).toBe('NOT_FOUND');
  });

  it('texts each phone once when the show is postponed or cancelled, unless its ticket was withdrawn', async () => {
    const at = await onSale();
    const [press, agency, withdrawn] = [await at.block('Press', range(0, 4)), newPhone(), newPhone()];
    await at.add(press, { ...newPerson(), phone: withdrawn });
    await at.call(ticket.withdrawComp, { params: { lineId: (await at.comps())[0].lineId } });
    for (const phone of [agency, agency, undefined]) await at.add(press, { ...newPerson(), phone });
    const told = async () =>
      (await at.call(listBroadcasts)).items.map(({ reached, dispatches }) => [reached, dispatches.waiting]);

    await at.call(postponeShow, { body: { doorsAt: hoursFromNow(72), freeRefundsUntil: hoursFromNow(48) } });
    await eventually(async () => expect(await told()).toEqual([[1, 0]]));
    // The news of the cancellation is held back until the tickets are void.
    const away = jest.spyOn(box.service('ticket').get(Invitations), 'readPhones').mockRejectedValue(new Outage('Away'));
    await at.call(cancelShow);
    await eventually(async () => expect(await at.comps()).toEqual([]));
    away.mockRestore();
    await eventually(async () => expect(await told()).toEqual(times(2, () => [1, 0])));

    const texts = (await box.sandbox.sms(agency)).map(({ params }) => Object.keys(params).sort().join());
    expect(texts.sort()).toEqual(['show,start,time', 'show,time']);
    expect(await box.sandbox.sms(withdrawn)).toEqual([]);
  });

  it("returns a withdrawn comp's seat to its allotment and frees its document, but never withdraws a fan's ticket", async () => {
    const at = await onSale();
    const press = await at.block('Press', [0, 1]);
    const guests = times(2, newPerson);
    await at.import(press, guests);
    const [{ lineId }, ...others] = await at.comps({ documentNumber: guests[0].documentNumber });
    expect(others).toEqual([]);
    await at.call(ticket.withdrawComp, { params: { lineId } });

    expect(await at.allotments()).toMatchObject([{ blocked: [0], issued: 1 }]);
    await eventually(async () =>
      expect((await at.orders()).map(({ status }) => status).sort()).toEqual(['issued', 'refunded']),
    );
    expect(await at.add(press, guests[0])).toEqual({ added: 1, known: 0 });
    const [bought] = (await buy(box, at.show, [50])).tickets;
    expect((await at.call(ticket.withdrawComp, { params: { lineId: bought.lineId } })).code).toBe('NOT_FOUND');
    expect((await at.add(press, { ...newPerson(), phone: '12' })).code).toBe('PHONE_FORMAT');

    await at.call(cancelShow);
    await eventually(async () => expect(await at.comps()).toEqual([]));
    expect((await at.add(press)).code).toBe('SHOW_IS_CANCELLED');
  });
});

describe('the permitted capacity', () => {
  /** 150 seats and 10 blocked, so there is room for one more. */
  async function nearlyFull() {
    const draft = await createDraftShow(box, { show: { permittedCapacity: 141 } });
    const at = desk(draft);
    expect((await at.call(publishSale, { params: { saleId: draft.saleId } })).problem.subjects).toEqual([
      'OVER_PERMIT',
    ]);
    const press = await at.block('Press', range(0, 10));
    return [desk({ show: await putOnSale(box.admin, draft.show) }), press];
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

it('reports sales by tier and over time, net of refunds and at the prices that were paid', async () => {
  const at = await onSale({ plan: removeSeats(smallLayout(), [5]) });
  const { order, buyer } = await buy(box, at.show, [0, 1, 20]);
  await at.add(await at.block('Press', [2]));
  await at.hold([3]);
  await at.call(changeShow, { body: { prices: at.show.prices.map(({ tierId }) => ({ tierId, priceFen: 1 })) } });
  expect(await buyer.fan.expect(readOrder, { params: { orderId: order.id } })).toEqual(order);
  await at.call(refundAnyOrder, {
    params: { orderId: order.id },
    body: { lineIds: [order.lines[0].id], feePercent: 10, note: 'Ill' },
  });

  const figures = await at.call(readSalesFigures);
  expect(figures).toMatchObject({ tickets: 2, revenueFen: 91_800, refundedFen: 52_200, periodMs: 60_000 });
  expect(figures.tiers.map(({ revenueFen }) => revenueFen).sort()).toEqual([28_000, 63_800]);
  expect(figures.periods.reduce((sum, { revenueFen }) => sum + revenueFen, 0)).toBe(91_800);
  expect((await at.call(ticket.readSeatStates)).states.slice(0, 6)).toBe('asshar');
});

it('counts a moved ticket in its new tier, and a fee that a cancellation gives back as refunded', async () => {
  const at = await onSale();
  const { order, buyer, tickets } = await buy(box, at.show, [0, 1]);
  await at.call(ticket.moveTicket, { params: { ticketId: tickets[1].id }, body: { seat: 20 } });
  await at.call(refundAnyOrder, {
    params: { orderId: order.id },
    body: { lineIds: [order.lines[0].id], feePercent: 10, note: 'Ill' },
  });
  const figures = () => sumSales(box.database('order'), at.show.id);
  const [vip, standard] = at.show.prices.map(({ tierId }) => tierId);
  await eventually(async () => {
    const { tiers } = await figures();
    expect(tiers).toContainEqual({ tierId: vip, tickets: 0, revenueFen: 5800 });
    expect(tiers).toContainEqual({ tierId: standard, tickets: 1, revenueFen: 58_000 });
  });

  await at.call(cancelShow);
  await buyer.until(order, 'refunded');
  expect(await figures()).toMatchObject({ tickets: 0, revenueFen: 0, refundedFen: 116_000 });
});

it('imports a list that takes several inserts, and lets a crowd of watchers share one read', async () => {
  const layout = smallLayout();
  const floor = {
    name: 'Floor',
    tierId: layout.tiers[0].id,
    capacity: 700,
    outline: rectangle({ x: 0, y: 700 }, 99, 99),
  };
  const at = await onSale({ plan: addUnnumberedArea(layout, floor) });
  const partner = await at.block('Partner', range(150, 700));
  expect(await at.import(partner, times(600, newPerson))).toEqual({ added: 600, known: 0 });
  expect(await at.orders()).toHaveLength(600);

  const reads = jest.spyOn(box.database('order'), 'rows');
  await Promise.all(times(30, () => at.call(readSalesFigures)));
  expect(reads.mock.calls.filter(([sql]) => sql.includes('FROM sold_line'))).toHaveLength(1);
});

it('keeps every promise', async () => expect(await auditBox(box)).toEqual([]));
