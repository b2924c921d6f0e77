import { hasFlag, isUnnumbered, orderRow, positionOf, SeatFlag } from '@frontrow/seat-map';
import { isOffered, shortLabel } from '../summarise';
import { fillCircle, type Frame, inkOnFill, overlaps, setFont } from './frame';

/** A seat's radius, in pitches. */
const RADIUS = 0.41;
/** From this many pixels between seats, they carry their numbers. */
const NUMBERS_PX = 22;
/** Marks are drawn in a box from -10 to 10. */
const TICK = 'M-4.5 .3l3.2 3.2l5.8-6.5';
const WHEELCHAIR = 'M-1.2-5.6v.1M-1.2-3v4h4l2 4M-1.2-1.4h3.4M-3.4-.6a3.4 3.4 0 1 0 4.9 4.2';

export function drawSeats(frame: Frame): void {
  const { context, free, scene, selected, theme, view } = frame;
  const { layout } = scene;
  const pitchPx = scene.pitch * view.k;
  const radius = pitchPx * RADIUS;
  const seats = scene.seatsIn(frame.visible);
  const xOf = (seat: number): number => view.applyX(layout.seats.x[seat] ?? 0);
  const yOf = (seat: number): number => view.applyY(layout.seats.y[seat] ?? 0);
  const [tick, wheelchair] = [new Path2D(TICK), new Path2D(WHEELCHAIR)];
  const mark = (seat: number, path: Path2D, color: string, lineWidth: number): void => {
    context.save();
    context.transform(radius / 10, 0, 0, radius / 10, xOf(seat), yOf(seat));
    Object.assign(context, { strokeStyle: color, lineWidth });
    context.stroke(path);
    context.restore();
  };

  setFont(frame, radius * 0.95);
  for (const [color, group] of groupByColor(frame, seats)) {
    context.fillStyle = color;
    // Taken seats are smaller as well as grey, so that colour is not the only sign.
    for (const seat of group) fillCircle(context, xOf(seat), yOf(seat), color === theme.taken ? radius * 0.6 : radius);
    const ink = inkOnFill(context);
    context.fillStyle = ink;
    for (const seat of group) {
      if (selected.has(seat)) mark(seat, tick, theme.onSelected, 2.4);
      else if (!isOffered(free, seat)) continue;
      else if (hasFlag(layout, seat, SeatFlag.wheelchair)) mark(seat, wheelchair, ink, 1.6);
      else if (pitchPx >= NUMBERS_PX) {
        context.fillText(
          shortLabel(layout.seats.label[seat] ?? ''),
          xOf(seat),
          yOf(seat) + radius * 0.06,
          radius * 1.7,
        );
      }
    }
  }
  if (pitchPx >= NUMBERS_PX) drawRowLabels(frame, new Set(seats.map((seat) => layout.seats.row[seat] ?? -1)));
}

/** Far out, a seat is a pixel or two, and a square is several times cheaper than a circle. */
export function drawSeatDots(frame: Frame): void {
  const { context, scene, view, visible } = frame;
  const { x, y } = scene.layout.seats;
  const size = scene.pitch * view.k * 0.78;
  for (const { box, seats } of scene.sections) {
    if (!overlaps(box, visible) || isUnnumbered(scene.layout, seats[0] ?? -1)) continue;
    for (const [color, group] of groupByColor(frame, seats)) {
      context.fillStyle = color;
      for (const seat of group) {
        context.fillRect(view.applyX(x[seat] ?? 0) - size / 2, view.applyY(y[seat] ?? 0) - size / 2, size, size);
      }
    }
  }
}

/** Setting a fill parses its colour, so each is set once. */
function groupByColor({ free, seatColors, selected, theme }: Frame, seats: readonly number[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const seat of seats) {
    const color = selected.has(seat) ? theme.selected : (isOffered(free, seat) && seatColors[seat]) || theme.taken;
    const group = groups.get(color);
    if (group) group.push(seat);
    else groups.set(color, [seat]);
  }
  return groups;
}

/** A row's name stands just before its first seat, unless another seat is there. */
function drawRowLabels(frame: Frame, rows: ReadonlySet<number>): void {
  const { context, scene, theme, view } = frame;
  const { layout, pitch } = scene;
  context.fillStyle = theme.muted;
  setFont(frame, pitch * view.k * 0.38, 400);
  for (const row of rows) {
    const [first, second] = orderRow((scene.rows[row] ?? []).map((seat) => positionOf(layout, seat)));
    if (!first) continue;
    const angle = second ? Math.atan2(first.y - second.y, first.x - second.x) : Math.PI;
    const at = { x: first.x + Math.cos(angle) * pitch, y: first.y + Math.sin(angle) * pitch };
    if (scene.seatNear(at, pitch * 0.7) !== undefined) continue;
    context.fillText(shortLabel(layout.rows[row]?.label ?? ''), view.applyX(at.x), view.applyY(at.y), pitch * view.k);
  }
}
