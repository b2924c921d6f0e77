// Two instances are made to read before either writes, with Redis away. Each race is run with and without its protection.
import { configFor } from '@frontrow/cli';
import { readOrder, refundAnyOrder, refundOrder } from '@frontrow/contracts/order';
import { attachHold } from '@frontrow/contracts/ticket';
import { RefundOffers } from '@frontrow/order/refunds/refund-offers';
import { newId } from '@frontrow/secrets';
import { freePort } from '@frontrow/servers';
import { startService } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { ticketApp } from '@frontrow/ticket';
import { ChangeLines } from '@frontrow/ticket/changes/change-lines';
import { Standings } from '@frontrow/ticket/holds/standings';
import { Limits } from '@frontrow/ticket/lines/limits';
import { ShowCopies } from '@frontrow/ticket/shows/show-copies';
import { Transfers } from '@frontrow/ticket/transfers/transfers';
import { Rooms } from '@frontrow/ticket/waiting-room/rooms';
import { EntityManager } from 'typeorm';
import { Queue } from '../queue/queue-steps';
import { showWithFee } from '../refunds/box-office';
import { accept, offer } from '../support-desk/desk';
import { buy, Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { startTestBox } from '../support/test-box';
import { tally, times } from './outcomes';

let box, copies;

beforeAll(async () => {
  box = await startTestBox();
  const installation = { ...box.installation, redisUrl: `redis://127.0.0.1:${await freePort()}` };
  const config = configFor(ticketApp, installation, {
    host: '127.0.0.1',
    port: 0,
    peers: box.peers,
    background: false,
  });
  copies = [await startService(ticketApp, config), await startService(ticketApp, config)];
});
afterEach(() => jest.restoreAllMocks());
afterAll(async () => {
  for (const copy of copies) await copy.stop();
  await box.stop();
});

/** Whoever calls the result waits until the other has too. */
function meeting() {
  let arrivals = 0;
  let open;
  const bothHaveCome = new Promise((resolve) => (open = resolve));
  return () => {
    if (++arrivals === 2) open();
    return bothHaveCome;
  };
}

function meetAfter(provider, method, instances = copies) {
  const meet = meeting();
  for (const instance of instances) {
    const read = provider.prototype[method].bind(instance.get(provider));
    jest.spyOn(instance.get(provider), method).mockImplementation(async (...args) => {
      const result = await read(...args);
      await meet();
      return result;
    });
  }
}

async function race(seats) {
  const { show } = await createShowOnSale(box);
  const account = box.actors.fan().id;
  meetAfter(Standings, 'read');
  const isOneAccount = seats[0] !== seats[1];
  const answers = copies.map(({ url }, index) => {
    const buyer = new Buyer(box, show, box.actors.fan(isOneAccount ? account : undefined));
    return buyer.tryHold({ seats: [seats[index]] }, undefined, box.actors.fan(buyer.fan.id, url));
  });
  return tally(await Promise.all(answers));
}

async function raceForDocument() {
  const { show } = await createShowOnSale(box);
  const person = newPerson();
  meetAfter(Limits, 'takenDocuments');
  const answers = copies.map(async ({ url }, seat) => {
    const buyer = new Buyer(box, show);
    const { id: holdId } = await buyer.hold({ seats: [seat] });
    const body = { orderId: newId(), accountId: buyer.fan.id, lines: [{ id: newId(), seat, person }] };
    return box.actors.service(url).call(attachHold, { params: { holdId }, body });
  });
  return tally(await Promise.all(answers));
}

test('the status guard is what sells a seat once', async () => {
  expect(await race([0, 0])).toEqual({ won: 1, SEAT_TAKEN: 1 });
  for (const copy of copies) jest.spyOn(copy.get(Transitions), 'guard').mockReturnValue('TRUE');
  expect(await race([0, 0])).toEqual({ won: 2 });
});

test("the order's row lock is what refunds a ticket once", async () => {
  const show = await showWithFee(box, 0);
  const raceToRefund = async (seats) => {
    const { buyer, order } = await buy(box, show, seats);
    const [params, lineIds] = [{ orderId: order.id }, [order.lines[0].id]];
    await Promise.all([
      buyer.fan.call(refundOrder, { params, body: { lineIds, feeFen: 0 } }),
      box.admin.call(refundAnyOrder, { params, body: { lineIds, feePercent: 0, note: 'Taken ill' } }),
    ]);
    return (await buyer.fan.expect(readOrder, { params })).refunds.map(({ amountFen }) => amountFen);
  };
  expect(await raceToRefund([0, 1])).toEqual([58_000]);

  const { findOneOrFail } = EntityManager.prototype;
  jest.spyOn(EntityManager.prototype, 'findOneOrFail').mockImplementation(function (entity, options) {
    return findOneOrFail.call(this, entity, { ...options, lock: undefined });
  });
  meetAfter(RefundOffers, 'make', [box.service('order')]);
  expect(await raceToRefund([2, 3])).toEqual([58_000, 58_000]);
});

test('naming the ticket that was offered is what gives it to one receiver', async () => {
  const { show } = await createShowOnSale(box, { show: { realName: 'relaxed' } });
  const { buyer, tickets } = await buy(box, show, [0, 1]);
  const raceToAccept = async (ticket) => {
    const transferId = await offer(buyer.fan, ticket);
    meetAfter(Transfers, 'find', [box.service('ticket')]);
    return tally(await Promise.all(times(2, () => accept(box.actors.fan(), transferId))));
  };
  expect(await raceToAccept(tickets[0])).toEqual({ won: 1, TRANSFER_ENDED: 1 });

  const changing = box.service('ticket').get(ChangeLines);
  jest.spyOn(changing, 'apply').mockImplementation(async (tx, { ticket, copy }, change) => {
    const live = await tx.row('SELECT id FROM ticket WHERE lineId = ? AND isLive = 1', [ticket.lineId]);
    return ChangeLines.prototype.apply.call(changing, tx, { ticket: { ...ticket, ...live }, copy }, change);
  });
  expect(await raceToAccept(tickets[1])).toEqual({ won: 2 });
});

test("the room's row lock is what gives each place in a queue to one fan", async () => {
  const { saleId } = await createShowOnSale(box, { sale: { waitingRoom: true } });
  const queue = new Queue(box, saleId);
  const raceToJoin = async () => {
    const places = await Promise.all(
      copies.map(({ url }) => eventually(() => queue.join(box.actors.fan(undefined, url)))),
    );
    return places.map(({ arrival }) => arrival).sort();
  };
  meetAfter(Rooms, 'get');
  expect(await raceToJoin()).toEqual([1, 2]);

  const meet = meeting();
  for (const copy of copies) {
    jest.spyOn(copy.get(Rooms), 'lock').mockImplementation(async (tx, { id }) => {
      const room = await tx.row('SELECT * FROM waiting_room WHERE phaseId = ?', [id]);
      await meet();
      return room;
    });
  }
  expect(await raceToJoin()).toEqual([3, 3]);
});

test('a unique key is what gives an account one hold, and so keeps its cap', async () => {
  expect(await race([0, 1])).toEqual({ won: 1, HOLD_OPEN: 1 });
  await box.database('ticket').run('ALTER TABLE hold DROP KEY oneLiveHold');
  expect(await race([0, 1])).toEqual({ won: 2 });
});

test('a unique key is what gives a document one ticket', async () => {
  expect(await raceForDocument()).toEqual({ won: 1, DOCUMENT_TAKEN: 1 });
  await box.database('ticket').run('ALTER TABLE line DROP KEY oneLinePerDocument');
  expect(await raceForDocument()).toEqual({ won: 2 });
});

test.each([undefined, { show: { status: 'draft' } }])(
  'a hold can be ordered through a copy that last saw its show as %j',
  async (stale) => {
    const buyer = new Buyer(box, (await createShowOnSale(box)).show);
    const { id: holdId } = await buyer.hold({ seats: [0] });
    const [behind] = copies;
    jest.spyOn(behind.get(ShowCopies), 'load').mockResolvedValueOnce(stale);
    const body = { orderId: newId(), accountId: buyer.fan.id, lines: [{ id: newId(), seat: 0, person: newPerson() }] };
    const quote = await box.actors.service(behind.url).call(attachHold, { params: { holdId }, body });
    expect(quote).toMatchObject({ places: [{ seat: 0 }] });
  },
);
