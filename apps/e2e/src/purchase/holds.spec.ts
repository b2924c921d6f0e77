import { pauseSale } from '@frontrow/contracts/match';
import { cancelOrder } from '@frontrow/contracts/order';
import { dropHold, holdSeats, listHolds, PASS_HEADER, readAvailability } from '@frontrow/contracts/ticket';
import { defaultSettings } from '@frontrow/contracts/user';
import { seatsOfSection } from '@frontrow/seat-map';
import { ExpireHolds } from '@frontrow/ticket/holds/expire-holds';
import { Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { startTestBox } from '../support/test-box';
import { tally, times } from './outcomes';

const { holdTtlMs, fanRequestsInHand } = defaultSettings;
const relaxed = { purchaseWritesPerSecond: 1000, holdTtlMs, fanRequestsInHand };
let box, show, layout;

beforeAll(async () => void (box = await startTestBox()));
beforeEach(async () => {
  await box.changeSettings(relaxed);
  ({ show, layout } = await createShowOnSale(box, { maxPerAccount: 4 }));
});
afterAll(() => box.stop());

const newBuyer = () => new Buyer(box, show);
const availability = (since) =>
  box.actors.anyone.expect(readAvailability, { params: { showId: show.id }, query: { since } });

test('holds all the seats or none, and names the one that was lost', async () => {
  await newBuyer().hold({ seats: [1] });
  const loser = newBuyer();
  expect((await loser.tryHold({ seats: [0, 1, 2] })).problem).toMatchObject({ code: 'SEAT_TAKEN', seats: [1] });
  expect(await loser.hold({ seats: [2, 0] })).toMatchObject({ status: 'open', seats: [0, 2] });
});

test('a hold retried after its reply was lost gets the first answer', async () => {
  const buyer = newBuyer();
  const first = await buyer.tryHold({ seats: [0, 1] }, 'tap');
  const repeats = await Promise.all(times(10, () => buyer.tryHold({ seats: [1, 0] }, 'tap')));
  expect(repeats).toEqual(times(10, () => first));
  expect((await buyer.tryHold({ seats: [5] }, 'tap')).code).toBe('KEY_REUSED');
  expect((await buyer.fan.expect(listHolds)).items).toEqual([first]);
});

test('so does one retried after its sale was paused', async () => {
  const buyer = newBuyer();
  const first = await buyer.tryHold({ seats: [0, 1] }, 'tap');
  await box.admin.expect(pauseSale, { params: { saleId: show.saleId } });
  await eventually(async () => expect((await buyer.tryHold({ seats: [0, 1] }, 'another')).code).toBe('SALE_PAUSED'));
  expect(await buyer.tryHold({ seats: [0, 1] }, 'tap')).toEqual(first);
});

test('an account has one open hold for a show, and may drop it for another', async () => {
  const buyer = newBuyer();
  const { id: holdId } = await buyer.hold({ seats: [0] });
  expect((await buyer.tryHold({ seats: [1] })).problem).toMatchObject({ code: 'HOLD_OPEN', subjects: [holdId] });
  expect((await box.actors.fan().call(dropHold, { params: { holdId } })).code).toBe('NOT_FOUND');

  await buyer.fan.expect(dropHold, { params: { holdId } });
  await buyer.hold({ seats: [1] });
  await newBuyer().hold({ seats: [0] });
  // The repeat must not free the seat that now belongs to someone else.
  await buyer.fan.expect(dropHold, { params: { holdId } });
  expect((await newBuyer().tryHold({ seats: [0] })).code).toBe('SEAT_TAKEN');
});

test('sells an unnumbered area by quantity, to its last place and no further', async () => {
  const section = layout.sections.findIndex(({ unnumbered }) => unnumbered);
  const places = seatsOfSection(layout, section).length;
  const answers = await Promise.all(times(places + 5, () => newBuyer().tryHold({ areas: [{ section, quantity: 1 }] })));
  expect(tally(answers)).toEqual({ won: places, AREA_FULL: 5 });
  expect(new Set(answers.flatMap(({ seats = [] }) => seats)).size).toBe(places);
});

test('an abandoned hold goes back on sale, and cannot be ordered', async () => {
  await box.changeSettings({ holdTtlMs: 1000 });
  const buyer = newBuyer();
  const hold = await buyer.hold({ seats: [0] });
  await eventually(() => newBuyer().hold({ seats: [0] }));
  expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(hold.expiresAt));
  expect((await buyer.tryOrder(hold)).code).toBe('HOLD_ENDED');
});

test('pollers get the bitmap once, and then only what changed', async () => {
  const before = await availability();
  await newBuyer().hold({ seats: [3, 4] });
  await eventually(async () => {
    expect(await availability(before.version)).toMatchObject({ free: before.free - 2, held: 2, flipped: [3, 4] });
  });
  expect(await availability('unheard-of')).toHaveProperty('bitmap');
});

test.each([
  ['no seats', {}, 'Choose at least one seat.'],
  ['a seat that does not exist', { seats: [999_999] }, 'There is no seat 999999.'],
  ['one seat twice', { seats: [1, 1] }, 'Seat 1 is named twice.'],
  ['a quantity of numbered seats', { areas: [{ section: 0, quantity: 1 }] }, 'Section 0 is not an unnumbered area.'],
])('refuses %s, with the cause', async (_, request, detail) => {
  expect((await newBuyer().tryHold(request)).problem).toMatchObject({ code: 'INVALID_INPUT', detail });
});

test("needs the fan's own pass for this sale", async () => {
  const other = await createShowOnSale(box);
  const fan = box.actors.fan();
  const passes = [undefined, 'forged', await newBuyer().admission(), await new Buyer(box, other.show, fan).admission()];
  for (const pass of passes) {
    const input = { params: { showId: show.id }, body: { seats: [0] }, headers: { [PASS_HEADER]: pass } };
    expect((await fan.call(holdSeats, input)).code).toBe('PASS_NEEDED');
  }
});

test('limits how often an account may ask', async () => {
  await box.changeSettings({ purchaseWritesPerSecond: 2 });
  const buyer = newBuyer();
  const answers = await Promise.all(times(12, (seat) => buyer.tryHold({ seats: [seat] })));
  expect(tally(answers).won).toBe(1);
  expect(answers.find(({ code }) => code === 'TOO_MANY_REQUESTS').problem.retryAfterSeconds).toBe(1);
});

test('sheds the requests that it has no room for, at once and with a time to retry', async () => {
  await box.changeSettings({ fanRequestsInHand: 10 });
  const buyers = times(15, newBuyer);
  for (const buyer of buyers) await buyer.admission();
  const answers = [];
  const asking = await box.database('ticket').transaction(async (tx) => {
    await tx.rows('SELECT seat FROM seat WHERE showId = ? FOR UPDATE', [show.id]);
    const asking = buyers.map(async (buyer, seat) => answers.push(await buyer.tryHold({ seats: [seat] })));
    await eventually(() => expect(answers).toHaveLength(5));
    return asking;
  });
  await Promise.all(asking);
  expect(tally(answers)).toEqual({ UNAVAILABLE: 5, won: 10 });
  expect(answers[0].problem.retryAfterSeconds).toBe(1);
});

test('forgets a hold two days after it came to nothing, and keeps any that is newer or was ordered', async () => {
  const [old, recent, ordered] = times(3, newBuyer);
  const holds = await Promise.all([old, recent, ordered].map((buyer, seat) => buyer.hold({ seats: [seat] })));
  for (const [index, { fan }] of [old, recent].entries())
    await fan.expect(dropHold, { params: { holdId: holds[index].id } });
  await ordered.fan.expect(cancelOrder, { params: { orderId: (await ordered.order(holds[2])).id } });
  await eventually(async () => expect((await ordered.fan.expect(listHolds)).items).toEqual([]));

  const database = box.database('ticket');
  const age = 'UPDATE hold SET expiresAt = expiresAt - INTERVAL ? HOUR WHERE id IN (?)';
  await database.run(age, [49, [holds[0].id, holds[2].id]]);
  await database.run(age, [47, [holds[1].id]]);
  await box.service('ticket').get(ExpireHolds).prune();
  const left = await database.rows('SELECT seats FROM hold WHERE showId = ?', [show.id]);
  expect(left.flatMap(({ seats }) => seats).sort()).toEqual([1, 2]);
});
