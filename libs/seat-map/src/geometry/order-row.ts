import type { Point } from '../layout';
import { cross, distance } from './points';

/** A row that bulges by more than this share of its length is followed round its curve. */
const CURVED = 0.1;

/** Orders a row's seats from one end to the other, starting at the left (or top), whatever their numbers. */
export function orderRow<T extends Point>(seats: readonly T[]): T[] {
  const [any] = seats;
  if (!any) return [];
  const a = highest(seats, any, (seat) => distance(any, seat));
  const b = highest(seats, any, (seat) => distance(a, seat));
  const bulge = highest(seats, any, (seat) => Math.abs(cross(a, b, seat)));
  const ordered =
    Math.abs(cross(a, b, bulge)) > CURVED * distance(a, b) ** 2
      ? roundCentre(seats, circumcentre(a, b, bulge))
      : [...seats].sort((p, q) => (p.x - q.x) * (b.x - a.x) + (p.y - q.y) * (b.y - a.y));
  const [first = any, last = any] = [ordered[0], ordered.at(-1)];
  return (first.x - last.x || first.y - last.y) > 0 ? ordered.reverse() : ordered;
}

function highest(points: readonly Point[], start: Point, score: (point: Point) => number): Point {
  return points.reduce((best, point) => (score(point) > score(best) ? point : best), start);
}

function circumcentre(a: Point, b: Point, c: Point): Point {
  const [toB, toC, scale] = [distance(a, b) ** 2, distance(a, c) ** 2, 2 * cross(a, b, c)];
  return {
    x: a.x + ((c.y - a.y) * toB - (b.y - a.y) * toC) / scale,
    y: a.y + ((b.x - a.x) * toC - (c.x - a.x) * toB) / scale,
  };
}

/** The row begins after the widest opening in the circle. */
function roundCentre<T extends Point>(seats: readonly T[], centre: Point): T[] {
  const byAngle = seats
    .map((seat) => ({ seat, angle: Math.atan2(seat.y - centre.y, seat.x - centre.x) }))
    .sort((p, q) => p.angle - q.angle);
  let [start, widest, previous] = [0, 0, (byAngle.at(-1)?.angle ?? 0) - 2 * Math.PI];
  byAngle.forEach(({ angle }, index) => {
    if (angle - previous > widest) [start, widest] = [index, angle - previous];
    previous = angle;
  });
  return [...byAngle.slice(start), ...byAngle.slice(0, start)].map(({ seat }) => seat);
}
