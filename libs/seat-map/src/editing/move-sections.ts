import { boxAround, boxCentre, placePoint } from '../geometry/points';
import type { Layout, Point } from '../layout';
import { checkLayout } from '../reading/check-layout';
import { copySeats, positionOf, sectionOf } from '../seats';

export function middleOfSections(layout: Layout, sections: ReadonlySet<number>): Point {
  return boxCentre(boxAround([...sections].flatMap((section) => layout.sections[section]?.outline ?? [])));
}

/** Turns the sections clockwise about their middle, and puts that at `to`. No ticket reads differently for it. */
export function moveSections(layout: Layout, sections: ReadonlySet<number>, to: Point, degrees: number): Layout {
  const from = middleOfSections(layout, sections);
  const move = ({ x, y }: Point): Point => placePoint({ x: x - from.x, y: y - from.y }, to, degrees);
  const seats = copySeats(layout.seats);
  for (const seat of seats.x.keys()) {
    if (sections.has(sectionOf(layout, seat)))
      ({ x: seats.x[seat], y: seats.y[seat] } = move(positionOf(layout, seat)));
  }
  const moved = layout.sections.map((section, index) =>
    sections.has(index) ? { ...section, outline: section.outline.map(move) } : section,
  );
  const { maxX, maxY } = boxAround(moved.flatMap(({ outline }) => outline));
  const size = { width: Math.max(layout.width, Math.ceil(maxX)), height: Math.max(layout.height, Math.ceil(maxY)) };
  return checkLayout({ ...layout, ...size, sections: moved, seats });
}
