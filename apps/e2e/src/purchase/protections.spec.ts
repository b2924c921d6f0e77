// Two instances are made to read before either writes, with Redis away. Each race is run with and without its protection.
import { configFor } from '@frontrow/cli';
import { attachHold } from '@frontrow/contracts/ticket';
import { newId } from '@frontrow/secrets';
import { freePort } from '@frontrow/servers';
import { startService } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { ticketApp } from '@frontrow/ticket';
import { Limits } from '@frontrow/ticket/lines/limits';
import { Seats } from '@frontrow/ticket/seats/seats';
import { ShowCopies } from '@frontrow/ticket/shows/show-copies';
import { Buyer, newPerson } from '../support/buy';
import { createShowOnSale } from '../support/shows';
import { startTestBox } from '../support/test-box';
import { tally } from './outcomes';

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

function meetAfter(provider, method) {
  let arrivals = 0;
  let open;
  const bothHaveRead = new Promise((resolve) => (open = resolve));
  for (const copy of copies) {
    const read = provider.prototype[method].bind(copy.get(provider));
    jest.spyOn(copy.get(provider), method).mockImplementation(async (...args) => {
      const result = await read(...args);
      if (++arrivals === copies.length) open();
      await bothHaveRead;
      return result;
    });
  }
}

async function race(seats) {
  const { show } = await createShowOnSale(box);
  const account = box.actors.fan().id;
  meetAfter(Seats, 'findTaken');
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
