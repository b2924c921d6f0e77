import type { Coupon } from '@frontrow/contracts/order';

type Worth = Pick<Coupon, 'kind' | 'value'>;

export function discountOn(priceFen: number, { kind, value }: Worth): number {
  return kind === 'fixed' ? Math.min(value, priceFen) : Math.floor((priceFen * value) / 100);
}

/** In proportion to the prices. The fen left over go to the largest remainders, so no share passes its price. */
export function splitDiscount(pricesFen: number[], coupon: Worth): number[] {
  const totalFen = pricesFen.reduce((sum, priceFen) => sum + priceFen, 0);
  const discountFen = discountOn(totalFen, coupon);
  if (discountFen === 0) return pricesFen.map(() => 0);
  const shares = pricesFen.map((priceFen) => {
    const weighted = priceFen * discountFen;
    return { fen: Math.floor(weighted / totalFen), remainder: weighted % totalFen };
  });
  const leftFen = shares.reduce((left, { fen }) => left - fen, discountFen);
  for (const share of shares.toSorted((a, b) => b.remainder - a.remainder).slice(0, leftFen)) share.fen++;
  return shares.map(({ fen }) => fen);
}
