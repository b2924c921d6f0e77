import type { Point } from '../layout';

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Twice the signed area of the triangle: which side of the line from `a` to `b` has `c`, and how far. */
export function cross(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** Rounds to keep the layout small. Adding zero turns -0, which JSON cannot carry, into 0. */
export function roundPoint({ x, y }: Point): Point {
  return { x: Math.round(x * 100) / 100 + 0, y: Math.round(y * 100) / 100 + 0 };
}

/** Turns `point` clockwise about zero, then moves it by `origin`. */
export function placePoint({ x, y }: Point, origin: Point, degrees = 0): Point {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return roundPoint({ x: origin.x + x * cos - y * sin, y: origin.y + x * sin + y * cos });
}

export function boxAround(points: readonly Point[]): Box {
  const { x, y } = points[0] ?? { x: 0, y: 0 };
  const box = { minX: x, minY: y, maxX: x, maxY: y };
  for (const point of points) {
    box.minX = Math.min(box.minX, point.x);
    box.minY = Math.min(box.minY, point.y);
    box.maxX = Math.max(box.maxX, point.x);
    box.maxY = Math.max(box.maxY, point.y);
  }
  return box;
}

export function boxCentre({ minX, minY, maxX, maxY }: Box): Point {
  return roundPoint({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 });
}

export function rectangle({ x, y }: Point, width: number, height: number): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function polygonContains(polygon: readonly Point[], { x, y }: Point): boolean {
  let inside = false;
  let a = polygon.at(-1);
  for (const b of polygon) {
    if (a && a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}
