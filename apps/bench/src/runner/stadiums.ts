import type { ShowSetup } from '@frontrow/contracts/match';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import { STADIUM_SEATS, stadiumLayout } from '@frontrow/e2e/support/stadium';
import { removeSeats, seatsByRow, type Layout } from '@frontrow/seat-map';
import type { Arena } from './arena';

let plan: Layout | undefined;
let evenPlan: { layout: Layout; seats: number[] } | undefined;

/** More than the stadium has rows, each of which may lose a seat. */
const SPARE_SEATS = 2000;

export async function stadiumOnSale(arena: Arena): Promise<ShowSetup> {
  return (await createShowOnSale(arena, { plan: (plan ??= stadiumLayout()) })).show;
}

/**
 * A stadium with the single-seat rule on. Its rows are of even length, so the pairs that `seats` falls into can be
 * held in any order without stranding one.
 */
export async function pairedStadiumOnSale(arena: Arena): Promise<{ show: ShowSetup; seats: number[] }> {
  const { layout, seats } = (evenPlan ??= evenRows(stadiumLayout(STADIUM_SEATS + SPARE_SEATS)));
  return { show: (await createShowOnSale(arena, { plan: layout, show: { singleSeatRule: true } })).show, seats };
}

function evenRows(layout: Layout): { layout: Layout; seats: number[] } {
  const paired = seatsByRow(layout).flatMap((row) => row.slice(0, row.length - (row.length % 2)));
  const kept = new Set(paired.slice(0, STADIUM_SEATS));
  const others = [...layout.seats.x.keys()].filter((seat) => !kept.has(seat));
  return { layout: removeSeats(layout, others), seats: [...kept] };
}
