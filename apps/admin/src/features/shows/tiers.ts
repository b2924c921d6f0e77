import type { Schemas } from '@frontrow/web';

type Tiered = { tiers: Schemas['ShowTier'][] } | undefined;

export function tiersWithSeats(plan: Tiered): Schemas['ShowTier'][] {
  return plan?.tiers.filter(({ seats }) => seats > 0) ?? [];
}

/** Without the prices that were typed for another plan's tiers. */
export function pricesFor(plan: Tiered, prices: Schemas['TierPrice'][]): Schemas['TierPrice'][] {
  return tiersWithSeats(plan).flatMap(({ id }) => prices.filter(({ tierId }) => tierId === id));
}
