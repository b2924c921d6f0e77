import * as map from '..';

const empty = map.addTier(map.addTier(map.emptyLayout('Hall'), 'Gold'), 'Silver');
const [gold, silver] = empty.tiers.map((tier) => tier.id);
const add = (layout, name, rows, seatsPerRow, more = {}) =>
  map.addStraightBlock(layout, { name, tierId: gold, at: { x: 500, y: 100 }, rows, seatsPerRow, ...more });
const hall = add(empty, 'A', 2, 3);
const unchanged = { added: [], removed: [], relabelled: [], retiered: [] };

describe('building', () => {
  it('names rows and numbers seats as asked', () => {
    const layout = add(empty, 'A', 27, 4, { rowNames: 'letters', numbering: 'from-right' });
    expect(map.describeSeat(layout, 26 * 4)).toMatchObject({ section: 'A', row: 'AA', label: '4', tierName: 'Gold' });
  });

  it.each([
    [1, 90],
    [5, 40],
    [5, 200],
    [3, 330],
  ])('outlines %i rows over %i° without their hollow', (rows, sweepDegrees) => {
    const layout = map.addCurvedBlock(empty, {
      name: 'A',
      tierId: gold,
      centre: { x: 0, y: 0 },
      radius: 600,
      rows,
      sweepDegrees,
    });
    const { outline } = layout.sections[0];
    expect(map.seatsInPolygon(layout, outline)).toHaveLength(map.countSeats(layout));
    expect(map.polygonContains(outline, { x: 0, y: 570 })).toBe(false);
  });

  it('moves and turns a section with its outline, and changes no ticket and no other section', () => {
    const before = add(hall, 'B', 1, 3);
    const after = map.moveSections(before, new Set([1]), { x: 2000, y: 900 }, 90);
    expect(after.seats.x).toEqual([...hall.seats.x, 2000, 2000, 2000]);
    expect(after.seats.y).toEqual([...hall.seats.y, 875, 900, 925]);
    expect(map.seatsInPolygon(after, after.sections[1].outline)).toEqual([6, 7, 8]);
    expect(map.compareLayouts(before, after)).toEqual(unchanged);
  });

  it('refuses a repeated section name, an empty block and a colour that is not one', () => {
    expect(() => add(hall, 'A', 1, 1)).toThrow('name: there is already a section called "A"');
    expect(() => add(hall, 'B', 0, 1)).toThrow('rows: must be between 1 and 200, not 0');
    expect(() => map.changeTier(hall, gold, { color: 'url(x)' })).toThrow('tiers[0].color: must be a colour');
  });
});

describe('editing', () => {
  it('leaves the layout it was given alone, and reports what changed', () => {
    const before = structuredClone(hall);
    const after = add(map.setTier(map.removeSeats(hall, [0]), map.seatsOfRow(hall, 1), silver), 'B', 1, 1);
    expect(hall).toEqual(before);
    expect(map.compareLayouts(hall, after)).toEqual({ ...unchanged, added: [6], removed: [0], retiered: [3, 4, 5] });
    expect(map.seatsOfSection(after, 0)).toEqual([1, 2, 3, 4, 5]);
  });

  it('reports seats whose tickets would read differently', () => {
    const renumbered = add(empty, 'A', 2, 3, { numbering: 'from-right' });
    expect(map.compareLayouts(hall, renumbered).relabelled).toEqual([0, 2, 3, 5]);
  });

  it("puts a seat in one team's zone at a time", () => {
    const layout = map.setFlag(
      map.setFlag(hall, [0], map.SeatFlag.supportersA, true),
      [0],
      map.SeatFlag.supportersB,
      true,
    );
    expect(layout.seats.flags[0]).toBe(map.SeatFlag.supportersB);
  });
});

describe('importing again', () => {
  let previous = map.setGate(map.addGate(add(hall, 'Gone', 1, 1), 'North'), [4], 'North');
  previous = map.changeTier(map.setFlag(previous, [4], map.SeatFlag.wheelchair, true), gold, { name: 'VIP' });
  const aligned = map.alignLayout(previous, add(add(empty, 'New', 1, 1), 'A', 2, 2));

  it('keeps the index, flags, gate and tier of every surviving seat', () => {
    expect(map.describeSeat(aligned, 4)).toEqual(map.describeSeat(previous, 4));
    expect(map.compareLayouts(previous, aligned)).toEqual({ ...unchanged, added: [7], removed: [2, 5, 6] });
  });

  it('still describes a seat that is gone, and gives it its index back if it returns', () => {
    expect(map.describeSeat(aligned, 6)).toMatchObject({ section: 'Gone', row: '1', flags: map.SeatFlag.removed });
    expect(map.compareLayouts(previous, map.alignLayout(aligned, previous))).toEqual(unchanged);
  });
});
