import { SHAPE_COLOR } from '../colors';
import { outlineRows } from '../geometry/outline';
import { DEFAULT_PITCH } from '../geometry/pitch';
import { boxAround, boxCentre, placePoint } from '../geometry/points';
import type { Layout, Point, Section, Shape } from '../layout';
import { PLAN_LIMITS } from '../limits';
import { checkLayout } from '../reading/check-layout';
import { Field } from '../reading/field';
import { copySeats, pushSeat, sectionOf, seatsWhere } from '../seats';
import { tierIndex } from './tiers-and-gates';

interface Block {
  /** Each block is a section, so this must be new. */
  name: string;
  tierId: string;
  rows: number;
  /** `letters` is A to Z, then AA. Numbers by default. */
  rowNames?: 'numbers' | 'letters';
  /** As the plan is drawn. `centre-out` is … 5 3 1 2 4 6 …. From the left by default. */
  numbering?: 'from-left' | 'from-right' | 'centre-out';
  /** Turns the block clockwise. At 0 its rows run down the page, facing up. */
  rotationDegrees?: number;
}

export interface StraightBlock extends Block {
  /** The middle of the front row. */
  at: Point;
  seatsPerRow: number;
}

export interface CurvedBlock extends Block {
  /** What the rows curve around. Each row has as many seats as fit. */
  centre: Point;
  /** Of the front row. */
  radius: number;
  sweepDegrees: number;
}

export interface UnnumberedArea {
  name: string;
  tierId: string;
  capacity: number;
  outline: Point[];
}

interface NewRow {
  label: string;
  seats: (Point & { label: string })[];
}

const ROW_DEPTH = 32;
const MAX_BLOCK = { rows: 200, seatsPerRow: 500, radius: 10_000 };

export function addStraightBlock(layout: Layout, block: StraightBlock): Layout {
  const count = new Field(block.seatsPerRow, 'seatsPerRow').integer(1, MAX_BLOCK.seatsPerRow);
  return addBlock(layout, block, block.at, (row) => offsets(count).map((x) => ({ x, y: row * ROW_DEPTH })));
}

export function addCurvedBlock(layout: Layout, block: CurvedBlock): Layout {
  const front = new Field(block.radius, 'radius').number(2 * DEFAULT_PITCH, MAX_BLOCK.radius);
  const sweep = (new Field(block.sweepDegrees, 'sweepDegrees').number(1, 360) * Math.PI) / 180;
  return addBlock(layout, block, block.centre, (row) => {
    const radius = front + row * ROW_DEPTH;
    return offsets(Math.max(1, Math.floor((radius * sweep) / DEFAULT_PITCH))).map((along) => ({
      x: radius * Math.sin(along / radius),
      y: radius * Math.cos(along / radius),
    }));
  });
}

export function addUnnumberedArea(layout: Layout, { name, tierId, capacity, outline }: UnnumberedArea): Layout {
  const length = new Field(capacity, 'capacity').integer(1, PLAN_LIMITS.seats);
  if (outline.length < 3)
    new Field(outline, 'outline').refuse({ zh: '至少需要 3 个点', en: 'needs at least 3 points' });
  const seat = { ...boxCentre(boxAround(outline)), label: '' };
  const seats = Array.from({ length }, () => seat);
  return addSection(layout, { name, unnumbered: true, outline }, tierId, [{ label: '', seats }]);
}

/** Adds a stage or other decoration, with `text` in its middle. */
export function addShape(
  layout: Layout,
  { points, color = SHAPE_COLOR, text }: { points: Point[]; color?: string; text?: string },
): Layout {
  const box = boxAround(points);
  const size = Math.max(DEFAULT_PITCH * 0.6, Math.min((box.maxY - box.minY) / 3, (box.maxX - box.minX) / 8));
  const shape: Shape = { points, color, text: text ? { value: text, at: boxCentre(box), size } : undefined };
  return checkLayout({ ...layout, shapes: [...layout.shapes, shape] });
}

export function removeShape(layout: Layout, shape: number): Layout {
  return { ...layout, shapes: layout.shapes.filter((_, index) => index !== shape) };
}

function addBlock(layout: Layout, block: Block, origin: Point, placeRow: (row: number) => Point[]): Layout {
  const length = new Field(block.rows, 'rows').integer(1, MAX_BLOCK.rows);
  const rows = Array.from({ length }, (_, row) => ({
    label: block.rowNames === 'letters' ? letters(row) : String(row + 1),
    seats: placeRow(row).map((point, index, all) => ({
      ...placePoint(point, origin, block.rotationDegrees),
      label: String(seatNumber(index, all.length, block.numbering)),
    })),
  }));
  const outline = outlineRows(
    rows.map((row) => row.seats),
    DEFAULT_PITCH,
  );
  return addSection(layout, { name: block.name, unnumbered: false, outline }, block.tierId, rows);
}

function addSection(layout: Layout, section: Section, tierId: string, newRows: NewRow[]): Layout {
  const field = new Field(section.name, 'name');
  const name = field.filledText();
  if (seatsWhere(layout, (seat) => layout.sections[sectionOf(layout, seat)]?.name === name).length > 0) {
    field.refuse({ zh: `与已有的区域“${name}”重名`, en: `there is already a section called "${name}"` });
  }
  const tier = tierIndex(layout, tierId);
  const [seats, rows] = [copySeats(layout.seats), [...layout.rows]];
  for (const newRow of newRows) {
    const row = rows.push({ section: layout.sections.length, label: newRow.label }) - 1;
    for (const { x, y, label } of newRow.seats) pushSeat(seats, { x, y, label, row, tier, gate: -1, flags: 0 });
  }
  const { maxX, maxY } = boxAround(section.outline);
  const size = { width: Math.max(layout.width, Math.ceil(maxX)), height: Math.max(layout.height, Math.ceil(maxY)) };
  return checkLayout({ ...layout, ...size, sections: [...layout.sections, section], rows, seats });
}

/** The distances of a row's seats from its middle. */
function offsets(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * DEFAULT_PITCH);
}

function seatNumber(index: number, count: number, numbering: Block['numbering']): number {
  const half = Math.ceil(count / 2);
  if (numbering === 'centre-out') return index < half ? 2 * (half - index) - 1 : 2 * (index - half + 1);
  return numbering === 'from-right' ? count - index : index + 1;
}

function letters(index: number): string {
  return (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
