import { refundRights } from './refund-terms';

const hour = (count) => new Date(Date.UTC(2027, 2, 1, count)).toISOString();
const ladder = [
  { from: 'fixed', at: hour(200), minutes: 0, feePercent: 30 },
  { from: 'sale_start', minutes: 48 * 60, feePercent: 0 },
  { from: 'payment', minutes: 24 * 60, feePercent: 10 },
];
const terms = { ladder, saleOpensAt: hour(0), oncePerAttendee: true, delayMs: 0 };
const show = { doorsAt: hour(98), matches: [{ startsAt: hour(100) }], postponement: null };

it.each([
  ['a step that a cheaper one outlasts is left out', 1, 2, { 0: 48, 30: 100 }],
  ['a later buyer gets the step that counts from paying', 40, 41, { 0: 48, 10: 64, 30: 100 }],
  ['a step ends at its deadline', 40, 48, { 10: 64, 30: 100 }],
  ['nothing outlasts the start of play', 99, 100, {}],
])('%s', (_, paidAt, now, untilByFee) => {
  const { deadlines } = refundRights(terms, new Date(hour(paidAt)), show, Date.parse(hour(now)));
  expect(deadlines).toEqual(
    Object.entries(untilByFee).map(([fee, until]) => ({ feePercent: +fee, until: hour(until) })),
  );
});
