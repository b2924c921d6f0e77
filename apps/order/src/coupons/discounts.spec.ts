import fc from 'fast-check';
import { discountOn, splitDiscount } from './discounts';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

it('splits a discount into whole fen that add up to it, and takes no line below zero', () => {
  const prices = fc.array(fc.nat(10_000_000), { minLength: 1, maxLength: 20 });
  const coupon = fc.oneof(
    fc.record({ kind: fc.constant('fixed'), value: fc.integer({ min: 1, max: 200_000_000 }) }),
    fc.record({ kind: fc.constant('percent'), value: fc.integer({ min: 1, max: 100 }) }),
  );
  const property = fc.property(prices, coupon, (pricesFen, worth) => {
    const shares = splitDiscount(pricesFen, worth);
    expect(sum(shares)).toBe(discountOn(sum(pricesFen), worth));
    expect(shares.every((fen, line) => Number.isInteger(fen) && fen >= 0 && fen <= pricesFen[line])).toBe(true);
  });
  fc.assert(property, { seed: 2027, numRuns: 2000 });
});
