import { admissionRate } from './admission-rate';

const calm = { freeSeats: 60_000, choosing: 0, health: 1, mostPerMinute: 6000, fixedPerMinute: null };

it.each([
  ['keeps to the ceiling while seats are plenty', {}, 6000],
  ['slows as seats run out', { freeSeats: 100 }, 300],
  ['still moves for the last seat', { freeSeats: 1 }, 60],
  ['waits while those inside could take every seat', { freeSeats: 100, choosing: 50 }, 0],
  ['slows while holds are slow', { health: 0.25 }, 1500],
  ['obeys the operator', { fixedPerMinute: 9000, health: 0.25 }, 9000],
  ['calls nobody to a show with no free seat', { fixedPerMinute: 9000, freeSeats: 0 }, 0],
])('%s', (_title, conditions, perMinute) => {
  expect(admissionRate({ ...calm, ...conditions })).toBe(perMinute);
});
