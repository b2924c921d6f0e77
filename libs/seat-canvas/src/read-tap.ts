import { isUnnumbered, type Point, sectionOf } from '@frontrow/seat-map';
import type { Picture } from './drawing/frame';
import type { CanvasMode } from './props';
import { isOffered } from './summarise';

export type Tap =
  { kind: 'pick'; seat: number } | { kind: 'pickArea' | 'zoom'; section: number } | { kind: 'select'; seats: number[] };

/** How far from a seat's centre a tap still means it, in pitches. */
const REACH = 0.75;
/** With seats closer than this, a finger would pick a neighbour, so a fan's tap zooms in instead. */
const LEAST_PICKING_PITCH_PX = 18;

/** What a tap on the plan asks for, if anything. */
export function readTap(
  { scene, free, selected, sections }: Picture,
  mode: CanvasMode,
  at: Point,
  scale: number,
): Tap | undefined {
  const { layout } = scene;
  const seatLevel = scene.showsSeats(scale) && (mode !== 'pick' || scene.pitch * scale >= LEAST_PICKING_PITCH_PX);
  const seat = seatLevel || mode === 'row' ? scene.seatNear(at, scene.pitch * REACH) : undefined;
  const section = seat === undefined ? scene.sectionAt(at) : sectionOf(layout, seat);
  if (section === undefined) return undefined;
  const seats = scene.sections[section]?.seats ?? [];
  const unnumbered = isUnnumbered(layout, seats[0] ?? -1);

  if (mode === 'section' || (unnumbered && mode !== 'pick')) return { kind: 'select', seats: [...seats] };
  if (unnumbered) return sections[section]?.soldOut ? undefined : { kind: 'pickArea', section };
  if (seat === undefined) return seatLevel ? undefined : { kind: 'zoom', section };
  if (mode === 'row') return { kind: 'select', seats: [...(scene.rows[layout.seats.row[seat] ?? -1] ?? [])] };
  if (mode === 'lasso') return { kind: 'select', seats: [seat] };
  return isOffered(free, seat) || selected.has(seat) ? { kind: 'pick', seat } : undefined;
}
