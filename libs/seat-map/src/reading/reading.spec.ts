import { existsSync, readFileSync } from 'node:fs';
import { checkLayout, countSeats, describeSeat, PlanError, readPretixPlan } from '..';
import { seatOrder } from '../picking/seat-order';

const SAMPLES = '../shared/samples';
const seat = (number, x) => ({ seat_guid: `s${number}`, seat_number: number, category: 'VIP', position: { x, y: 0 } });
const plan = (row = {}, zone = {}, color = '#FA0') =>
  JSON.stringify({
    categories: [{ name: 'VIP', color }],
    zones: [
      {
        name: 'Floor',
        position: { x: 10, y: 20 },
        rows: [{ row_number: '3', seats: [seat('1', 0), seat('2', 25)], ...row }],
        ...zone,
      },
    ],
  });
const codes = (text) => readPretixPlan(text).notes.map((note) => note.code);

describe('reading a pretix plan', () => {
  it('adds up positions and fills labels, with or without a byte order mark', () => {
    const text = plan({ row_label: '%s排', seat_label: '%s座', position: { x: 1, y: 2 } });
    const { layout, notes } = readPretixPlan(`\uFEFF${text}`);
    expect(notes).toEqual([]);
    expect(layout.seats).toMatchObject({ x: [11, 36], y: [22, 22] });
    expect(layout.tiers[0].color).toBe('#ffaa00');
    expect(describeSeat(layout, 1)).toMatchObject({ section: 'Floor', row: '3排', label: '2座', tierName: 'VIP' });
  });

  it('reads every shape of area, turned about its position', () => {
    const areas = [
      { shape: 'rectangle', rotation: 90, rectangle: { width: 40, height: 10 } },
      { shape: 'circle', circle: { radius: 5 } },
      { shape: 'ellipse', ellipse: { radius: { x: 7, y: 2 } } },
      {
        shape: 'polygon',
        polygon: {
          points: [
            { x: 0, y: 0 },
            { x: 1, y: 1 },
          ],
        },
      },
      { shape: 'text', text: { text: 'Stage', position: { x: 3, y: 3 } } },
    ];
    const { shapes, focalPoint } = readPretixPlan(plan({}, { areas })).layout;
    expect([shapes[0].points[1], shapes[1].points[0], shapes[2].points[0], shapes[3].points[1]]).toEqual([
      { x: 10, y: 60 },
      { x: 15, y: 20 },
      { x: 17, y: 20 },
      { x: 11, y: 21 },
    ]);
    expect(focalPoint).toEqual({ x: 13, y: 23 });
  });

  it.each([
    ['UNNAMED_ZONE', plan({}, { name: undefined })],
    ['COLOR_REPLACED', plan({}, {}, 'red;top:0')],
    ['NUMBERS_OUT_OF_ORDER', plan({ seats: [seat('1', 25), seat('2', 0)] })],
    ['REPEATED_SEAT_LABEL', plan({ seat_label: 'Sofa' })],
    ['CATEGORY_ADDED', plan({ seats: [{ ...seat('1', 0), category: 'Box' }] })],
    ['UNKNOWN_SHAPE', plan({}, { areas: [{ shape: 'star' }] })],
  ])('imports with the note %s', (code, text) => expect(codes(text)).toEqual([code]));

  it.each([
    ['line 2, column 12: not valid JSON', '{\n  "zones": oops }'],
    ['line 1, column 1: not valid JSON', ''],
    ['plan: must be an object, not a list', '[]'],
    ['zones: has no seats', plan({ seats: [] })],
    [
      'zones[0].rows[0].seats[1].position.x: must be a number, not "far"',
      plan({ seats: [seat('1', 0), seat('2', 'far')] }),
    ],
    ['zones[0].rows[0].seats[0].seat_number: is missing', plan({ seats: [seat(undefined, 0)] })],
    ['zones[0].name: has 65 characters, and the limit is 64', plan({}, { name: 'x'.repeat(65) })],
    ['zones[0].rows[0].seats: has 200001 entries', plan({ seats: Array(200_001).fill(0) })],
  ])('refuses with "%s"', (message, text) => {
    expect(() => readPretixPlan(text)).toThrow(PlanError);
    expect(() => readPretixPlan(text)).toThrow(message);
  });

  (existsSync(SAMPLES) ? it : it.skip)('imports an untidy studio whole', () => {
    const text = readFileSync(`${SAMPLES}/plans/untidy-studio.json`, 'utf8');
    const { layout } = readPretixPlan(text);
    expect([countSeats(layout), ...layout.tiers.map((tier) => tier.name)]).toEqual([32, 'Tier 1', 'Tier 2']);
    expect(codes(text)).toEqual(
      expect.arrayContaining(['REPEATED_SEAT_ID', 'SPLIT_ROW', 'OVERLAPPING_SEATS', 'UNKNOWN_KEY']),
    );
    expect(describeSeat(layout, 19)).toMatchObject({ row: 'C', label: '4' });
    const { places, runs } = seatOrder(layout);
    expect([18, 20].map((seat) => runs[places[seat]] === runs[places[19]])).toEqual([true, false]);
  });
});

describe('checking an uploaded layout', () => {
  const { layout } = readPretixPlan(plan());

  it('keeps what it knows and nothing else', () => {
    expect(JSON.stringify(checkLayout({ extra: 1, ...layout }))).toBe(JSON.stringify(layout));
  });

  it.each([
    ['seats.tier[1]: must be between 0 and 0, not 1', { seats: { ...layout.seats, tier: [0, 1] } }],
    ['seats.y: has 1 entries for 2 seats', { seats: { ...layout.seats, y: [0] } }],
    ['gates[1]: repeats "North"', { gates: ['North', 'North'] }],
  ])('refuses with "%s"', (message, change) => expect(() => checkLayout({ ...layout, ...change })).toThrow(message));
});
