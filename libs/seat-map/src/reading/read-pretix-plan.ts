import { emptyLayout } from '../editing/empty-layout';
import { outlineRows } from '../geometry/outline';
import { seatPitch } from '../geometry/pitch';
import { boxAround, boxCentre } from '../geometry/points';
import type { Layout, Point } from '../layout';
import { PLAN_LIMITS } from '../limits';
import { pushSeat } from '../seats';
import { checkLayout } from './check-layout';
import { Field } from './field';
import { noteConfusableSeats } from './note-seats';
import { Notes, type PlanNote } from './notes';
import { parseJson } from './parse-json';
import { readArea } from './pretix-area';
import { type PretixRow, PretixRows } from './pretix-rows';
import { PretixTiers } from './pretix-tiers';
import { noteUnknownKeys, readOrigin, ZERO } from './pretix-values';

/** Reads pretix's seating-plan JSON. What is untidy is imported with a note; what is broken throws `PlanError`. */
export function readPretixPlan(text: string): { layout: Layout; notes: PlanNote[] } {
  const plan = new Field(parseJson(text), 'plan');
  const notes = new Notes();
  const tiers = new PretixTiers(plan.get('categories'), notes);
  const rowReader = new PretixRows(tiers, notes);
  const layout = {
    ...emptyLayout(plan.get('name').optional()?.text(PLAN_LIMITS.textLength) ?? ''),
    tiers: tiers.tiers,
  };
  const sections: { name: string; rows: PretixRow[] }[] = [];
  noteUnknownKeys(plan, 'plan', notes);

  plan.get('zones').list(PLAN_LIMITS.sections, (zone) => {
    const origin = readOrigin(zone, ZERO);
    noteUnknownKeys(zone, 'zone', notes);
    const rows = rowReader.read(zone, origin);
    if (rows.length > 0) sections.push({ name: sectionName(zone, sections.length, notes), rows });
    zone
      .get('areas')
      .optional()
      ?.list(PLAN_LIMITS.shapes, (area) => {
        const shape = readArea(area, origin, notes);
        if (shape && layout.shapes.push(shape) > PLAN_LIMITS.shapes)
          area.refuse({
            zh: `超过了 ${PLAN_LIMITS.shapes} 个图形的上限`,
            en: `passes the limit of ${PLAN_LIMITS.shapes} areas`,
          });
      });
  });
  if (sections.length === 0) plan.get('zones').refuse({ zh: '中没有座位', en: 'has no seats' });

  sections.forEach(({ name, rows }, section) => {
    for (const { label, seats } of rows) {
      const row = layout.rows.push({ section, label }) - 1;
      for (const { x, y, label, tier } of seats) pushSeat(layout.seats, { x, y, label, tier, row, gate: -1, flags: 0 });
      if (seats.some((seat, index) => seat.number > (seats[index + 1]?.number ?? Infinity))) {
        notes.add('NUMBERS_OUT_OF_ORDER', () => `${name} ${label}`);
      }
    }
  });
  const pitch = seatPitch(layout);
  layout.sections = sections.map(({ name, rows }) => ({
    name,
    unnumbered: false,
    outline: outlineRows(
      rows.map((row) => row.seats),
      pitch,
    ),
  }));
  noteConfusableSeats(layout, pitch, notes);

  const size = plan.get('size').optional();
  layout.width = size?.get('width').number(0) ?? layout.width;
  layout.height = size?.get('height').number(0) ?? layout.height;
  layout.focalPoint = guessFocalPoint(layout);
  return { layout: checkLayout(layout), notes: notes.list() };
}

function sectionName(zone: Field, index: number, notes: Notes): string {
  const name = zone.get('name').optional()?.text();
  if (!name) notes.add('UNNAMED_ZONE', () => zone.path);
  return name || `Section ${index + 1}`;
}

/** The format has none: take what is labelled as the stage, else the first shape, else the top of the seating. */
function guessFocalPoint({ shapes, sections }: Layout): Point {
  const stage =
    shapes.find(({ text }) => text && /stage|舞台|bühne/i.test(text.value)) ??
    shapes.find(({ points }) => points.length > 0);
  if (stage) return stage.text && stage.points.length === 0 ? stage.text.at : boxCentre(boxAround(stage.points));
  const seating = boxAround(sections.flatMap((section) => section.outline));
  return { x: boxCentre(seating).x, y: seating.minY };
}
