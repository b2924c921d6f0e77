import { type Layout, SeatFlag } from '../layout';
import { hasFlag, seatKey, seatsWhere } from '../seats';

export interface LayoutChanges {
  added: number[];
  removed: number[];
  /** In another section or row, or under another label: a ticket for it would now read differently. */
  relabelled: number[];
  retiered: number[];
}

/** Compares index by index, so `after` must be an edit of `before` or aligned with it. */
export function compareLayouts(before: Layout, after: Layout): LayoutChanges {
  const has = (layout: Layout, seat: number): boolean =>
    seat < layout.seats.x.length && !hasFlag(layout, seat, SeatFlag.removed);
  const tierId = ({ tiers, seats }: Layout, seat: number): string | undefined => tiers[seats.tier[seat] ?? -1]?.id;
  const kept = seatsWhere(after, (seat) => has(before, seat));
  return {
    added: seatsWhere(after, (seat) => !has(before, seat)),
    removed: seatsWhere(before, (seat) => !has(after, seat)),
    relabelled: kept.filter((seat) => seatKey(before, seat) !== seatKey(after, seat)),
    retiered: kept.filter((seat) => tierId(before, seat) !== tierId(after, seat)),
  };
}
