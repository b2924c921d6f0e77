import type { Point } from '../layout';
import { cross, distance, polygonContains, rectangle, roundPoint } from './points';

interface RowPoint extends Point {
  row: readonly Point[];
  index: number;
}

/** The margin around the seats' centres, in seat pitches. */
const MARGIN = 0.85;
const CORNER_STEP_RADIANS = Math.PI / 6;
/** Enough to draw any curve smoothly, and it bounds the work on absurdly long rows. */
const POINTS_PER_EDGE = 48;

/** A rounded border around ordered rows: their convex hull, drawn in where it spans the hollow of a curved row. */
export function outlineRows(rows: readonly (readonly Point[])[], pitch: number): Point[] {
  const margin = pitch * MARGIN;
  const points = rows.flatMap((row) => row.map(({ x, y }, index) => ({ x, y, row, index })));
  const [first] = points;
  if (!first) return [];
  const hull = convexHull(points);
  const hollowed = simplify(
    hull.flatMap((from, index) => followRow(from, hull[(index + 1) % hull.length] ?? from)),
    pitch,
  );
  if (hollowed.length < 2) return rectangle({ x: first.x - margin, y: first.y - margin }, 2 * margin, 2 * margin);
  const coversRows = (outline: Point[]): boolean =>
    rows.every((row) => [0, row.length >> 1, -1].every((index) => polygonContains(outline, row.at(index) ?? first)));
  const outlines = [hollowed, simplify(horseshoe(rows), pitch)].map((ring) => widen(ring, margin));
  return outlines.find(coversRows) ?? widen(simplify(hull, pitch), margin);
}

/** Along the first row and back along the last. Rows that bend past a half circle hide their hollow from the hull. */
function horseshoe(rows: readonly (readonly Point[])[]): Point[] {
  const along = (row: readonly Point[] = []): Point[] =>
    row.filter((_, index) => index % Math.ceil(row.length / POINTS_PER_EDGE) === 0 || index === row.length - 1);
  const ring = [...along(rows[0]), ...along(rows.at(-1)).reverse()];
  const area = ring.reduce((sum, point, index) => sum + cross({ x: 0, y: 0 }, ring.at(index - 1) ?? point, point), 0);
  return area < 0 ? ring.reverse() : ring;
}

function convexHull(points: RowPoint[]): RowPoint[] {
  const half = (sorted: RowPoint[]): RowPoint[] => {
    const chain: RowPoint[] = [];
    for (const point of sorted) {
      while (chain.length > 1 && cross(chain.at(-2) ?? point, chain.at(-1) ?? point, point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  points.sort((a, b) => a.x - b.x || a.y - b.y);
  return [...half(points), ...half(points.reverse())];
}

function followRow(from: RowPoint, to: RowPoint): Point[] {
  const span = to.index - from.index;
  if (from.row !== to.row) return [from];
  const count = Math.min(Math.abs(span), POINTS_PER_EDGE);
  return Array.from({ length: count }, (_, step) => from.row[from.index + Math.round((span * step) / count)] ?? from);
}

/** Drops points that repeat the one before, or lie on the way to the next. */
function simplify(ring: readonly Point[], pitch: number): Point[] {
  const kept: Point[] = [];
  ring.forEach((point, index) => {
    const [before, after = point] = [kept.at(-1), ring[(index + 1) % ring.length]];
    const detour = before ? distance(before, point) + distance(point, after) - distance(before, after) : Infinity;
    if (detour > pitch / 2_000) kept.push(point);
  });
  return kept;
}

function widen(ring: readonly Point[], margin: number): Point[] {
  const outward = (a: Point, b: Point): number => Math.atan2(a.x - b.x, b.y - a.y);
  return ring.flatMap((point, index) => {
    const from = outward(ring.at(index - 1) ?? point, point);
    const to = outward(point, ring[(index + 1) % ring.length] ?? point);
    // Between -90° and 270°, so that the end of a lone row is a half circle outwards.
    const turn = ((to - from + 2.5 * Math.PI) % (2 * Math.PI)) - Math.PI / 2;
    const steps = Math.max(0, Math.round(turn / CORNER_STEP_RADIANS));
    return Array.from({ length: steps + 1 }, (_, step) => {
      const angle = from + turn * (steps === 0 ? 0.5 : step / steps);
      return roundPoint({ x: point.x + margin * Math.cos(angle), y: point.y + margin * Math.sin(angle) });
    });
  });
}
