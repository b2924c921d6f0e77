import { describeSeat, type Layout, type SeatDescription, type Tier } from '@frontrow/seat-map';
import { api, type Schemas } from '@frontrow/web';

type Show = Schemas['Show'];
export type PricedSeat = SeatDescription & { priceFen: number };

let latest: { hash: string; layout: Layout } | undefined;

/** The show page, the map and the checkout share one copy, because a stadium is slow to parse on a phone. */
export async function readLayout(hash: string): Promise<Layout> {
  if (latest?.hash === hash) return latest.layout;
  const layout = (await api.get('/api/layouts/{hash}', {
    params: { path: { hash } },
    timeoutMs: 60_000,
  })) as unknown as Layout;
  latest = { hash, layout };
  return layout;
}

export function priceOf({ prices }: Show, tierId: string): number {
  return prices.find((price) => price.tierId === tierId)?.priceFen ?? 0;
}

/** Dearest first. */
export function pricedTiers(show: Show, { tiers }: Layout): (Tier & { priceFen: number })[] {
  return tiers
    .filter(({ id }) => show.prices.some(({ tierId }) => tierId === id))
    .map((tier) => ({ ...tier, priceFen: priceOf(show, tier.id) }))
    .sort((a, b) => b.priceFen - a.priceFen);
}

export function priceSeats(show: Show, layout: Layout, seats: readonly number[]): PricedSeat[] {
  return seats.flatMap((index) => {
    const seat = describeSeat(layout, index);
    return seat ? { ...seat, priceFen: priceOf(show, seat.tierId) } : [];
  });
}

export function totalFen(seats: readonly PricedSeat[]): number {
  return seats.reduce((sum, { priceFen }) => sum + priceFen, 0);
}
