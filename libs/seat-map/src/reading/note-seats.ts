import { distance } from '../geometry/points';
import type { Layout } from '../layout';
import { positionOf, seatKey } from '../seats';
import type { Notes } from './notes';

/** Seats whose centres are nearer than this many pitches hide each other. */
const OVERLAP = 0.5;

/** Notes the seats that a fan could not tell apart, on the ticket or on the map. */
export function noteConfusableSeats(layout: Layout, pitch: number, notes: Notes): void {
  const keys = new Set<string>();
  // One seat is remembered for each cell, which keeps the work linear even if all are in one spot.
  const cells = new Map<number, number>();
  const reach = pitch * OVERLAP;
  const cellKey = (column: number, line: number): number => (column * 32_749 + line) | 0;
  layout.seats.x.forEach((_, seat) => {
    const key = seatKey(layout, seat);
    const example = (): string => key.replaceAll('\n', ' ');
    if (keys.has(key)) notes.add('REPEATED_SEAT_LABEL', example);
    keys.add(key);

    const at = positionOf(layout, seat);
    const [column, line] = [Math.floor(at.x / reach), Math.floor(at.y / reach)];
    for (let around = 0; around < 9; around++) {
      const other = cells.get(cellKey(column + (around % 3) - 1, line + Math.floor(around / 3) - 1));
      if (other === undefined || distance(at, positionOf(layout, other)) >= reach) continue;
      notes.add('OVERLAPPING_SEATS', example);
      break;
    }
    cells.set(cellKey(column, line), seat);
  });
}
