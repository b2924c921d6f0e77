import { type Layout, SeatFlag } from '../layout';
import { hasFlag, sectionOf } from '../seats';
import { neighbours, seatOrder } from './seat-order';

export const ACCESSIBLE = SeatFlag.wheelchair | SeatFlag.companion;

export type IsFree = (seat: number) => boolean;

export interface Stranding {
  /** Free seats that the pick would leave with no free neighbour. */
  stranded: number[];
  /** Whether the party could sit together in the same section and tier and strand nothing. */
  avoidable: boolean;
}

/** `isFree` tells how things stand before the pick. Wheelchair and companion places neither strand nor are stranded. */
export function strandedSeats(layout: Layout, isFree: IsFree, pick: readonly number[]): Stranding {
  const stranded = pick.some((seat) => hasFlag(layout, seat, ACCESSIBLE)) ? [] : strandedBy(layout, isFree, pick);
  return { stranded, avoidable: stranded.length > 0 && hasCleanChoice(layout, isFree, pick) };
}

function strandedBy(layout: Layout, isFree: IsFree, pick: readonly number[]): number[] {
  const freeBeside = (seat: number): number[] =>
    Object.values(neighbours(layout, seat)).filter(
      (other) => other !== undefined && isFree(other) && !pick.includes(other),
    );
  return [...new Set(pick.flatMap(freeBeside))].filter(
    (seat) => !hasFlag(layout, seat, ACCESSIBLE) && freeBeside(seat).length === 0,
  );
}

function hasCleanChoice(layout: Layout, isFree: IsFree, pick: readonly number[]): boolean {
  const { seats, runs, sectionStarts } = seatOrder(layout);
  const tiers = new Set(pick.map((seat) => layout.seats.tier[seat]));
  for (const section of new Set(pick.map((seat) => sectionOf(layout, seat)))) {
    let streak = 0;
    for (let place = sectionStarts[section] ?? 0; place < (sectionStarts[section + 1] ?? 0); place++) {
      const seat = seats[place] ?? -1;
      if (runs[place] !== runs[place - 1]) streak = 0;
      streak =
        isFree(seat) && tiers.has(layout.seats.tier[seat]) && !hasFlag(layout, seat, ACCESSIBLE) ? streak + 1 : 0;
      if (streak < pick.length) continue;
      if (strandedBy(layout, isFree, seats.slice(place + 1 - pick.length, place + 1)).length === 0) return true;
    }
  }
  return false;
}
