import { type FreeSeats, hasFlag, isFree, type Layout, SeatFlag, sectionOf } from '@frontrow/seat-map';
import type { SectionSummary } from './props';

export function isOffered(free: FreeSeats | undefined, seat: number): boolean {
  return !free || isFree(free, seat);
}

/** One summary for each section, in order. */
export function summariseSections(layout: Layout, free: FreeSeats | undefined): SectionSummary[] {
  const counts = layout.sections.map(() => ({ capacity: 0, free: 0, tiers: new Uint8Array(layout.tiers.length) }));
  layout.seats.tier.forEach((tier, seat) => {
    const count = counts[sectionOf(layout, seat)];
    if (!count || hasFlag(layout, seat, SeatFlag.removed)) return;
    count.capacity++;
    if (!isOffered(free, seat)) return;
    count.free++;
    count.tiers[tier] = 1;
  });
  return layout.sections.map(({ name, unnumbered }, section) => {
    const { capacity = 0, free = 0, tiers } = counts[section] ?? {};
    const freeTierIds = layout.tiers.filter((_, tier) => tiers?.[tier]).map((tier) => tier.id);
    return { section, name, unnumbered, capacity, free, freeTierIds };
  });
}

/** A label without its word for "row" or "seat", short enough to stand inside a seat. */
export function shortLabel(label: string): string {
  return label.replace(/^(row|seat)\s+|[第排座号]/gi, '') || label;
}
