import fc from 'fast-check';
import * as map from '..';
import { strandedBy } from './stranded-seats';

const empty = map.addTier(map.addTier(map.emptyLayout('Hall'), 'Gold'), 'Silver');
const [gold, silver] = empty.tiers.map((tier) => tier.id);
const block = (rows, seatsPerRow, more = {}) =>
  map.addStraightBlock(empty, { name: 'A', tierId: gold, at: { x: 500, y: 100 }, rows, seatsPerRow, ...more });
const only =
  (...seats) =>
  (seat) =>
    seats.includes(seat);
const all = () => true;

/** Rows of blocks with aisles between them, straight or curved, at any angle, listed out of order. */
const venues = fc
  .record({
    rows: fc.array(fc.array(fc.integer({ min: 3, max: 7 }), { minLength: 1, maxLength: 3 }), {
      minLength: 1,
      maxLength: 5,
    }),
    radius: fc.constantFrom(140, 400, 1e5),
    turn: fc.integer({ min: 0, max: 359 }),
    aisle: fc.constantFrom(1, 2),
    salt: fc.nat(1000),
  })
  .map(({ rows, radius, turn, aisle, salt }) => {
    const planRows = rows.map((blocks, row) => {
      let slot = -12;
      const seats = blocks.flatMap((length, part) => {
        slot += aisle;
        return Array.from({ length }, (_, index) => {
          const [r, start] = [radius + row * 32, (turn * Math.PI) / 180];
          const angle = start + (25 * slot++) / r;
          const position = { x: r * Math.cos(angle), y: r * Math.sin(angle) };
          return { seat_number: `${row}.${part}/${index}`, position, category: (slot + salt) % 9 ? 'Gold' : 'Silver' };
        });
      });
      const mixed = seats
        .map((seat, index) => ({ seat, key: Math.sin(index * 99 + salt) }))
        .sort((a, b) => a.key - b.key);
      return { row_number: row, seats: mixed.map(({ seat }) => seat) };
    });
    const plan = { categories: [{ name: 'Gold' }, { name: 'Silver' }], zones: [{ name: 'Z', rows: planRows }] };
    const { layout } = map.readPretixPlan(JSON.stringify(plan));
    return map.setFlag(
      layout,
      [salt % layout.seats.x.length],
      salt % 2 ? map.SeatFlag.wheelchair : map.SeatFlag.companion,
      true,
    );
  });

/** Labels are "row.block/index", so they tell the truth about adjacency without any geometry. */
function adjacent(layout, seats) {
  const parts = seats.map((seat) => layout.seats.label[seat].split('/'));
  const indexes = parts.map(([, index]) => Number(index));
  return (
    new Set(parts.map(([part]) => part)).size === 1 && Math.max(...indexes) - Math.min(...indexes) === seats.length - 1
  );
}

describe('best available', () => {
  it('calls seats together only when they are, and finds them whenever they exist, as seats come and go, in any lane', () => {
    const steps = fc.array(
      fc.record({ size: fc.integer({ min: 1, max: 5 }), flips: fc.array(fc.nat(), { maxLength: 4 }) }),
      { minLength: 25, maxLength: 40 },
    );
    const lanes = fc.constantFrom(undefined, { index: 0, of: 2 }, { index: 2, of: 3 });
    fc.assert(
      fc.property(venues, steps, lanes, (layout, steps, lane) => {
        const free = layout.seats.x.map(all);
        const finder = new map.BestAvailable(layout, (seat) => free[seat]);
        for (const { size, flips } of steps) {
          for (const seat of flips.map((flip) => flip % free.length)) {
            free[seat] = !free[seat];
            finder.changed(seat);
          }
          const suitable = map
            .seatsWhere(layout, (seat) => free[seat] && layout.seats.tier[seat] === 0 && !layout.seats.flags[seat])
            .sort((a, b) => layout.seats.label[a].localeCompare(layout.seats.label[b]));
          const choices = suitable
            .map((_, at) => suitable.slice(at, at + size))
            .filter((seats) => seats.length === size && adjacent(layout, seats));
          const exists = choices.length > 0;
          const result = finder.find({ size, tierId: gold, allowSplit: true, lane });
          expect(result.found).toBe(suitable.length >= size);
          expect(result.step === 'together').toBe(exists);
          if (!result.found) continue;
          expect(suitable.filter((seat) => result.seats.includes(seat))).toHaveLength(size);
          expect(adjacent(layout, result.seats)).toBe(exists);
          const isTidy = (seats) => strandedBy(layout, (seat) => free[seat], seats).length === 0;
          if (exists) expect(isTidy(result.seats)).toBe(choices.some(isTidy));
          for (const seat of result.seats) {
            free[seat] = false;
            finder.changed(seat);
          }
        }
      }),
      { seed: 6, numRuns: 120 },
    );
  });

  it('starts nearest the focal point, and leaves restricted views until last', () => {
    expect(new map.BestAvailable(block(2, 9), all).find({ size: 3 }).seats).toEqual([3, 4, 5]);
    const pillar = map.setFlag(block(2, 9), map.seatsOfRow(block(2, 9), 0), map.SeatFlag.restrictedView, true);
    expect(new map.BestAvailable(pillar, all).find({ size: 3 }).seats).toEqual([12, 13, 14]);
  });

  it.each([
    ['across-aisle', [3, 5]],
    ['nearby', [3, 12]],
    ['scattered', [0, 17]],
  ])('asks before it seats a party %s', (step, seats) => {
    const finder = new map.BestAvailable(map.removeSeats(block(2, 9), [4]), only(...seats));
    expect(finder.find({ size: 2 })).toEqual({ found: false, reason: 'SPLIT_NEEDED' });
    expect(finder.find({ size: 2, allowSplit: true })).toEqual({ found: true, step, seats });
    expect(finder.find({ size: 3 })).toEqual({ found: false, reason: 'NOT_ENOUGH_SEATS' });
  });

  it('moves a party along the row rather than strand a seat', () => {
    expect(new map.BestAvailable(block(1, 9), only(3, 4, 5, 6, 7)).find({ size: 2 }).seats).toEqual([3, 4]);
    expect(new map.BestAvailable(block(1, 9), only(0, 1, 3, 4, 5)).find({ size: 2 }).seats).toEqual([0, 1]);
  });

  it('gives finders in different lanes different rows', () => {
    const firstOf = (index) => new map.BestAvailable(block(4, 9), all).find({ size: 3, lane: { index, of: 2 } }).seats;
    expect([firstOf(1), firstOf(0)]).toEqual([
      [3, 4, 5],
      [12, 13, 14],
    ]);
  });

  it("keeps to a team's zone", () => {
    const finder = new map.BestAvailable(map.setFlag(block(1, 9), [7, 8], map.SeatFlag.supportersB, true), all);
    expect(finder.find({ size: 2, supporters: 'B' }).seats).toEqual([7, 8]);
    expect(finder.find({ size: 1, supporters: 'A' }).found).toBe(false);
  });

  it('sells an unnumbered area by quantity, asked for by section or by tier', () => {
    const outline = map.rectangle({ x: 0, y: 0 }, 99, 99);
    const finder = new map.BestAvailable(
      map.addUnnumberedArea(block(1, 2), { name: 'Pit', tierId: silver, capacity: 5, outline }),
      only(0, 1, 2, 6),
    );
    for (const wish of [{ section: 1 }, { tierId: silver }]) {
      expect(finder.find({ size: 2, ...wish })).toEqual({ found: true, step: 'unnumbered', seats: [2, 6] });
      expect(finder.find({ size: 3, ...wish }).found).toBe(false);
    }
  });

  it('asks about each seat only a few times while a venue sells out', () => {
    const taken = new Set();
    let questions = 0;
    const finder = new map.BestAvailable(block(100, 100), (seat) => (questions++, !taken.has(seat)));
    for (let party = 0; party < 20_000; party++)
      finder
        .find({ size: 1 + (party % 4), allowSplit: true })
        .seats?.forEach((seat) => (taken.add(seat), finder.changed(seat)));
    expect(taken.size).toBe(10_000);
    expect(questions).toBeLessThan(40 * 10_000);
  });
});

describe('the single-seat rule', () => {
  const row = block(1, 8);
  const wheelchair = (seat) => map.setFlag(row, [seat], map.SeatFlag.wheelchair, true);

  it.each([
    ['refuses one left at the end of a row', row, all, [1, 2], [0]],
    ['refuses one left inside the party', row, all, [2, 4], [3]],
    ['allows two left', row, all, [2, 3], []],
    ['refuses one left beside an aisle', map.removeSeats(row, [5]), all, [2, 3], [4]],
    ['allows one when there is no other choice', row, only(0, 1, 2), [0, 1], []],
    ['ignores one that was alone already', row, only(0, 2, 3), [2, 3], []],
    ['ignores a wheelchair place left alone', wheelchair(0), all, [1, 2], []],
    ['lets a wheelchair user sit anywhere', wheelchair(1), all, [1, 2], []],
    ['gives way when the show is nearly sold out', block(20, 8), (seat) => seat < 8, [1, 2], []],
  ])('%s', (_, layout, isFree, pick, stranded) => {
    const countFree = () => map.seatsWhere(layout, isFree).length;
    expect(map.needlesslyStranded(layout, isFree, pick, countFree)).toEqual(stranded);
  });
});
