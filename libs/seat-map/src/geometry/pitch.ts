import type { Layout } from '../layout';
import { isUnnumbered, positionOf } from '../seats';
import { distance } from './points';

/** The distance between seat centres in the pretix editor, and in blocks built here. */
export const DEFAULT_PITCH = 25;
const SAMPLES = 2_000;

/** The lower median, so that aisles do not count even when they are half of the gaps. */
export function usualGap(gaps: readonly number[]): number | undefined {
  const sorted = gaps.filter((gap) => gap > 0).sort((a, b) => a - b);
  return sorted[(sorted.length - 1) >> 1];
}

/** The usual distance between neighbours. Plans have no unit, so everything else is measured against this. */
export function seatPitch(layout: Layout): number {
  const { row } = layout.seats;
  const gaps: number[] = [];
  // An odd step, so that rows of an even length are not always sampled at their aisle.
  const step = Math.ceil(row.length / SAMPLES) | 1;
  for (let seat = 1; seat < row.length; seat += step) {
    if (row[seat] !== row[seat - 1] || isUnnumbered(layout, seat)) continue;
    gaps.push(distance(positionOf(layout, seat), positionOf(layout, seat - 1)));
  }
  return usualGap(gaps) ?? DEFAULT_PITCH;
}
