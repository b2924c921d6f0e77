import { boxAround, polygonContains } from '../geometry/points';
import type { Layout, Point } from '../layout';
import { isUnnumbered, positionOf, seatsWhere, sectionOf } from '../seats';

export function seatsOfSection(layout: Layout, section: number): number[] {
  return seatsWhere(layout, (seat) => sectionOf(layout, seat) === section);
}

export function seatsOfRow(layout: Layout, row: number): number[] {
  return seatsWhere(layout, (seat) => layout.seats.row[seat] === row);
}

/** The numbered seats inside a lasso. Hidden seats are left out, since nobody can see what they would be selecting. */
export function seatsInPolygon(layout: Layout, polygon: readonly Point[]): number[] {
  const { minX, minY, maxX, maxY } = boxAround(polygon);
  return seatsWhere(layout, (seat) => {
    const at = positionOf(layout, seat);
    if (at.x < minX || at.x > maxX || at.y < minY || at.y > maxY) return false;
    return !isUnnumbered(layout, seat) && polygonContains(polygon, at);
  });
}
