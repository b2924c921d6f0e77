import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { PlanTier } from '@frontrow/contracts/venue';
import { countSeats, PlanError, seatsWhere, type Layout } from '@frontrow/seat-map';

// Every fan downloads it, and in hexadecimal it must fit MariaDB's default packet of 16 MB.
const MOST_GZIPPED_BYTES = 7_000_000;

export interface PackedLayout {
  hash: string;
  gzippedJson: Buffer;
  seats: number;
  tiers: PlanTier[];
}

/** Takes a checked layout, whose keys are in a fixed order, so that equal layouts hash alike. Throws `PlanError`. */
export function packLayout(layout: Layout): PackedLayout {
  const seats = countSeats(layout);
  if (seats === 0) throw new PlanError('seats', { zh: '至少要有一个座位', en: 'a plan needs at least one' });
  const json = JSON.stringify(layout);
  const gzippedJson = gzipSync(json);
  if (gzippedJson.length > MOST_GZIPPED_BYTES) {
    throw new PlanError('plan', {
      zh: `压缩后超过 ${MOST_GZIPPED_BYTES / 1e6} MB，请简化其中的图形`,
      en: `is over ${MOST_GZIPPED_BYTES / 1e6} MB when compressed; simplify its shapes`,
    });
  }
  const hash = createHash('sha256').update(json).digest('hex').slice(0, 32);
  return { hash, gzippedJson, seats, tiers: countTiers(layout) };
}

function countTiers(layout: Layout): PlanTier[] {
  const tiers = layout.tiers.map((tier) => ({ ...tier, seats: 0 }));
  for (const seat of seatsWhere(layout, () => true)) {
    const tier = tiers[layout.seats.tier[seat] ?? -1];
    if (tier) tier.seats++;
  }
  return tiers;
}
