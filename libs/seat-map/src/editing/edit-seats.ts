import { roundPoint } from '../geometry/points';
import { type Layout, type Point, SeatFlag } from '../layout';
import { PlanError } from '../plan-error';
import { gateIndex, tierIndex } from './tiers-and-gates';

const SUPPORTERS = SeatFlag.supportersA | SeatFlag.supportersB;

export function setTier(layout: Layout, seats: Iterable<number>, tierId: string): Layout {
  const tier = tierIndex(layout, tierId);
  return editColumn(layout, 'tier', seats, () => tier);
}

/** `null` is any gate. */
export function setGate(layout: Layout, seats: Iterable<number>, gate: string | null): Layout {
  const index = gate === null ? -1 : gateIndex(layout, gate);
  return editColumn(layout, 'gate', seats, () => index);
}

/** Turns one `SeatFlag` on or off. Joining one team's zone leaves the other's. */
export function setFlag(layout: Layout, seats: Iterable<number>, flag: number, on: boolean): Layout {
  const replaced = flag & SUPPORTERS ? SUPPORTERS : 0;
  return editColumn(layout, 'flags', seats, (flags) => (on ? (flags & ~replaced) | flag : flags & ~flag));
}

export function removeSeats(layout: Layout, seats: Iterable<number>): Layout {
  return setFlag(layout, seats, SeatFlag.removed, true);
}

export function setFocalPoint(layout: Layout, point: Point): Layout {
  return { ...layout, focalPoint: roundPoint(point) };
}

function editColumn(
  layout: Layout,
  column: 'tier' | 'gate' | 'flags',
  seats: Iterable<number>,
  edit: (value: number) => number,
): Layout {
  const values = [...layout.seats[column]];
  for (const seat of seats) {
    const value = values[seat];
    if (value === undefined) throw new PlanError('seats', { zh: `中没有座位 ${seat}`, en: `has no seat ${seat}` });
    values[seat] = edit(value);
  }
  return { ...layout, seats: { ...layout.seats, [column]: values } };
}
