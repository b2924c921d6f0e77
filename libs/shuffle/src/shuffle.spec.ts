import { placeOf } from '.';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

it.each([1, 2, 7, 100])('gives each of %i early fans a place of their own', (shuffled) => {
  const places = upTo(shuffled).map((arrival) => placeOf(arrival, { seed: 'a', shuffled }));
  expect(places.sort((a, b) => a - b)).toEqual(upTo(shuffled));
});

it('agrees with the Python recipe in docs/waiting-room.md', () => {
  const places = [1, 2, 250_000, 500_000].map((arrival) => placeOf(arrival, { seed: 'abc', shuffled: 500_000 }));
  expect(places).toEqual([27_524, 461_510, 448_875, 171_004]);
});

it('leaves later fans in their order', () => {
  expect([11, 12].map((arrival) => placeOf(arrival, { seed: 'a', shuffled: 10 }))).toEqual([11, 12]);
});

it('gives the first to arrive every place equally often', () => {
  const places = upTo(400).map((seed) => placeOf(1, { seed: String(seed), shuffled: 4 }));
  // 100 are expected, with a standard deviation of 8.7.
  for (const place of upTo(4)) expect(Math.abs(places.filter((each) => each === place).length - 100)).toBeLessThan(26);
});
