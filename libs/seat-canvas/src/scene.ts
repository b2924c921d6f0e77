import {
  type Box,
  boxAround,
  boxCentre,
  isUnnumbered,
  type Layout,
  type Point,
  polygonContains,
  positionOf,
  seatPitch,
  seatsByRow,
} from '@frontrow/seat-map';
import Flatbush from 'flatbush';

export interface SceneSection {
  outline: Point[];
  path: Path2D;
  box: Box;
  seats: number[];
  /** Where its name goes, and how much room there is. */
  label: Point & { width: number; height: number };
}

/** Plans up to this size have no overview. */
const SMALL_PLAN_SEATS = 600;
/** From this many pixels between seats, the overview gives way to seats. */
const SEAT_LEVEL_PX = 12;

/** What can be worked out from a layout once, for drawing and hit tests. */
export class Scene {
  readonly pitch: number;
  readonly box: Box;
  readonly rows: number[][];
  readonly sections: SceneSection[];
  readonly shapePaths: Path2D[];
  private readonly numbered: number[];
  private index?: Flatbush;

  constructor(readonly layout: Layout) {
    this.pitch = seatPitch(layout);
    this.rows = seatsByRow(layout);
    const seats = layout.sections.map((): number[] => []);
    this.numbered = [];
    layout.rows.forEach(({ section }, index) => {
      const row = this.rows[index] ?? [];
      const visible = !isUnnumbered(layout, row[0] ?? -1);
      for (const seat of row) {
        seats[section]?.push(seat);
        if (visible) this.numbered.push(seat);
      }
    });
    this.sections = layout.sections.map(({ outline }, section) => {
      const [box, own = []] = [boxAround(outline), seats[section]];
      const centre = boxCentre(box);
      const at = polygonContains(outline, centre) ? centre : positionOf(layout, own[own.length >> 1] ?? 0);
      return { outline, path: toPath(outline), box, seats: own, label: roomAround(at, outline) };
    });
    this.shapePaths = layout.shapes.map((shape) => toPath(shape.points));
    const drawn = [
      ...this.sections.flatMap((section) => (section.seats.length > 0 ? section.outline : [])),
      ...layout.shapes.flatMap(({ points, text }) => (text ? [...points, text.at] : points)),
    ];
    // A plan that is still being built shows its whole sheet.
    this.box =
      this.sections.length > 0 ? boxAround(drawn) : { minX: 0, minY: 0, maxX: layout.width, maxY: layout.height };
  }

  get hasOverview(): boolean {
    return this.numbered.length > SMALL_PLAN_SEATS;
  }

  showsSeats(scale: number): boolean {
    return !this.hasOverview || this.pitch * scale >= SEAT_LEVEL_PX;
  }

  seatsIn({ minX, minY, maxX, maxY }: Box): number[] {
    return (this.seatIndex()?.search(minX, minY, maxX, maxY) ?? []).map((item) => this.numbered[item] ?? -1);
  }

  seatNear({ x, y }: Point, reach: number): number | undefined {
    return this.numbered[this.seatIndex()?.neighbors(x, y, 1, reach)[0] ?? -1];
  }

  /** The last one, since that is drawn on top. */
  sectionAt(point: Point): number | undefined {
    const found = this.sections.findLastIndex(
      ({ outline, seats }) => seats.length > 0 && polygonContains(outline, point),
    );
    return found < 0 ? undefined : found;
  }

  /** Built on first use: the overview opens without it. */
  private seatIndex(): Flatbush | undefined {
    if (this.index || this.numbered.length === 0) return this.index;
    const { x, y } = this.layout.seats;
    this.index = new Flatbush(this.numbered.length);
    for (const seat of this.numbered) this.index.add(x[seat] ?? 0, y[seat] ?? 0);
    this.index.finish();
    return this.index;
  }
}

function toPath(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  path.closePath();
  return path;
}

/** Measures the outline straight across and straight down through `at`, and centres on what it finds. */
function roomAround(at: Point, outline: readonly Point[]): SceneSection['label'] {
  const span = (through: Point, along: 'x' | 'y', level: 'x' | 'y'): [middle: number, length: number] => {
    let [low, high] = [-Infinity, Infinity];
    outline.forEach((b, index) => {
      const a = outline.at(index - 1) ?? b;
      if (a[level] > through[level] === b[level] > through[level]) return;
      const crossing = a[along] + ((b[along] - a[along]) * (through[level] - a[level])) / (b[level] - a[level]);
      if (crossing < through[along]) low = Math.max(low, crossing);
      else high = Math.min(high, crossing);
    });
    return Number.isFinite(high - low) ? [(low + high) / 2, high - low] : [through[along], 0];
  };
  const [x, width] = span(at, 'x', 'y');
  const [y, height] = span({ x, y: at.y }, 'y', 'x');
  return { x, y, width, height };
}
