import { type Layout, SeatFlag } from '../layout';
import { hasFlag, sectionOf } from '../seats';
import { seatOrder } from './seat-order';

export const ACCESSIBLE = SeatFlag.wheelchair | SeatFlag.companion;

export type IsFree = (seat: number) => boolean;

/** With no more than this share of its seats free, a show is nearly sold out, and any pick will do. */
const NEARLY_SOLD_OUT = 0.05;

/**
 * The single-seat rule: the seats for whose sake a pick is refused. There are none when the party could not sit
 * together in the same section and tier without stranding one. `isFree` tells how things stand before the pick.
 */
export function needlesslyStranded(
  layout: Layout,
  isFree: IsFree,
  pick: readonly number[],
  countFree: () => number,
): number[] {
  const stranded = strandedBy(layout, isFree, pick);
  const isExcused =
    stranded.length === 0 ||
    pick.some((seat) => hasFlag(layout, seat, ACCESSIBLE)) ||
    countFree() <= NEARLY_SOLD_OUT * seatOrder(layout).seats.length ||
    !hasCleanChoice(layout, isFree, pick);
  return isExcused ? [] : stranded;
}

/** Free seats that the pick would leave with no free neighbour. Wheelchair and companion places never count. */
export function strandedBy(layout: Layout, isFree: IsFree, pick: readonly number[]): number[] {
  const { seats, places, runs } = seatOrder(layout);
  const staysFree = (place: number, run: number | undefined): boolean =>
    runs[place] === run && isFree(seats[place] ?? -1) && !pick.includes(seats[place] ?? -1);
  const stranded: number[] = [];
  for (const picked of pick) {
    const place = places[picked] ?? -1;
    for (let step = -1; step <= 1; step += 2) {
      if (!staysFree(place + step, runs[place]) || staysFree(place + 2 * step, runs[place])) continue;
      const seat = seats[place + step] ?? -1;
      if (!hasFlag(layout, seat, ACCESSIBLE) && !stranded.includes(seat)) stranded.push(seat);
    }
  }
  return stranded;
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
