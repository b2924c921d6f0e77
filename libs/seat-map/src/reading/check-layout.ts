import { toHexColor } from '../colors';
import { type Layout, type Point, type SeatColumns, SeatFlag, type Shape, type Tier } from '../layout';
import { PLAN_LIMITS } from '../limits';
import { Field } from './field';

/** Returns a copy with only the known keys, in a fixed order, so that equal layouts hash alike. Throws `PlanError`. */
export function checkLayout(value: unknown): Layout {
  const layout = new Field(value, 'layout');
  if (layout.get('format').value !== 1) layout.get('format').expected({ zh: '数字 1', en: '1' });
  const tiers = readTiers(layout.get('tiers'));
  const gates = layout.get('gates').list(PLAN_LIMITS.gates, distinctText());
  const sections = layout.get('sections').list(PLAN_LIMITS.sections, (section) => ({
    name: section.get('name').filledText(),
    unnumbered: section.get('unnumbered').boolean(),
    outline: readPolygon(section.get('outline')),
  }));
  const rows = layout.get('rows').list(PLAN_LIMITS.rows, (row) => ({
    section: row.get('section').integer(0, sections.length - 1),
    label: row.get('label').text(),
  }));
  return {
    format: 1,
    name: layout.get('name').text(PLAN_LIMITS.textLength),
    width: layout.get('width').number(0),
    height: layout.get('height').number(0),
    focalPoint: layout.get('focalPoint').point(),
    tiers,
    gates,
    sections,
    rows,
    seats: readSeats(layout.get('seats'), { rows, tiers, gates }),
    shapes: layout.get('shapes').list(PLAN_LIMITS.shapes, readShape),
  };
}

function readSeats(seats: Field, { rows, tiers, gates }: Pick<Layout, 'rows' | 'tiers' | 'gates'>): SeatColumns {
  const allFlags = Object.values(SeatFlag).reduce((sum: number, flag) => sum | flag, 0);
  const x = seats.get('x').list(PLAN_LIMITS.seats, (field) => field.number());
  const column = <T>(name: keyof SeatColumns, read: (field: Field) => T): T[] => {
    const values = seats.get(name).list(PLAN_LIMITS.seats, read);
    if (values.length !== x.length)
      seats.get(name).refuse({
        zh: `有 ${values.length} 项，座位却有 ${x.length} 个`,
        en: `has ${values.length} entries for ${x.length} seats`,
      });
    return values;
  };
  return {
    x,
    y: column('y', (field) => field.number()),
    row: column('row', (field) => field.integer(0, rows.length - 1)),
    label: column('label', (field) => field.text()),
    tier: column('tier', (field) => field.integer(0, tiers.length - 1)),
    gate: column('gate', (field) => field.integer(-1, gates.length - 1)),
    flags: column('flags', (field) => field.integer(0, allFlags)),
  };
}

function readTiers(tiers: Field): Tier[] {
  const readId = distinctText();
  return tiers.list(PLAN_LIMITS.tiers, (tier) => ({
    id: readId(tier.get('id')),
    name: tier.get('name').filledText(),
    color: readColor(tier.get('color')),
  }));
}

function readShape(field: Field): Shape {
  const shape = { points: readPolygon(field.get('points')), color: readColor(field.get('color')) };
  const text = field.get('text').optional();
  if (!text) return shape;
  const value = text.get('value').text(PLAN_LIMITS.textLength);
  return { ...shape, text: { value, at: text.get('at').point(), size: text.get('size').number(0) } };
}

function readPolygon(points: Field): Point[] {
  return points.list(PLAN_LIMITS.polygonPoints, (point) => point.point());
}

function readColor(color: Field): string {
  return toHexColor(color.value) ?? color.expected({ zh: '颜色值（如 #1c7ed6）', en: 'a colour such as #1c7ed6' });
}

function distinctText(): (field: Field) => string {
  const seen = new Set<string>();
  return (field) => {
    const text = field.filledText();
    if (seen.has(text)) field.refuse({ zh: `中的“${text}”重复了`, en: `repeats "${text}"` });
    seen.add(text);
    return text;
  };
}
