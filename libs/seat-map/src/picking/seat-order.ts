import { orderRow } from '../geometry/order-row';
import { seatPitch, usualGap } from '../geometry/pitch';
import { distance } from '../geometry/points';
import type { Layout } from '../layout';
import { positionOf, seatsByRow } from '../seats';

/** A gap of more than this many pitches is an aisle. */
const AISLE = 1.5;
/** A row's own spacing is believed up to this much over its section's: with two seats, its only gap may be an aisle. */
const ROW_LEEWAY = 1.25;
const SECTION_LEEWAY = 2;

/** Every seat in one line: section by section, row by row, from one end of a row to the other. */
export interface SeatOrder {
  /** The seat at each place in the line. */
  seats: number[];
  /** The place of each seat, or -1 for a removed one. */
  places: Int32Array;
  /** By place. Seats share a run when nothing but seats lies between them. A hidden seat is a run by itself. */
  runs: number[];
  /** The first place of each section, and then the end of the line. */
  sectionStarts: number[];
  pitch: number;
}

const orders = new WeakMap<Layout, SeatOrder>();

/** Worked out once for each layout object, which is immutable. */
export function seatOrder(layout: Layout): SeatOrder {
  const order = orders.get(layout) ?? lineUp(layout);
  orders.set(layout, order);
  return order;
}

function lineUp(layout: Layout): SeatOrder {
  const places = new Int32Array(layout.seats.x.length).fill(-1);
  const order: SeatOrder = { seats: [], places, runs: [], sectionStarts: [0], pitch: seatPitch(layout) };
  const bySection = layout.sections.map((): number[][] => []);
  seatsByRow(layout).forEach((seats, row) => bySection[layout.rows[row]?.section ?? -1]?.push(seats));
  let run = 0;
  bySection.forEach((seatRows, section) => {
    const rows = seatRows.map((seats) => {
      const placed = orderRow(seats.map((seat) => ({ seat, ...positionOf(layout, seat) })));
      return { placed, gaps: placed.map((at, index) => distance(at, placed[index - 1] ?? at)) };
    });
    const sectionPitch = Math.min(usualGap(rows.flatMap((row) => row.gaps)) ?? 0, order.pitch * SECTION_LEEWAY);
    for (const { placed, gaps } of rows) {
      const reach = AISLE * Math.min(usualGap(gaps) ?? 0, sectionPitch * ROW_LEEWAY);
      placed.forEach(({ seat }, index) => {
        if (index === 0 || (gaps[index] ?? 0) > reach || layout.sections[section]?.unnumbered) run++;
        places[seat] = order.seats.push(seat) - 1;
        order.runs.push(run);
      });
    }
    order.sectionStarts.push(order.seats.length);
  });
  return order;
}
