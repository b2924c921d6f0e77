import {
  addCurvedBlock,
  addShape,
  addStraightBlock,
  addTier,
  addUnnumberedArea,
  boxAround,
  emptyLayout,
  PLAN_LIMITS,
  rectangle,
  seatsWhere,
  sectionOf,
  setFocalPoint,
  type Layout,
  type Point,
  type StraightBlock,
} from '@frontrow/seat-map';
import { e } from './messages';

/** The least and the most of each measure. */
export const ranges = {
  rows: [1, 200],
  seatsPerRow: [1, 500],
  radius: [50, 10_000],
  sweepDegrees: [1, 360],
  rotationDegrees: [-360, 360],
  capacity: [1, PLAN_LIMITS.seats],
  width: [10, 20_000],
  height: [10, 20_000],
  x: [-100_000, 100_000],
  y: [-100_000, 100_000],
} as const;
export type Measure = keyof typeof ranges;

export type PartForm = Record<Measure, number> & Pick<StraightBlock, 'name' | 'tierId' | 'rowNames' | 'numbering'>;

interface Part {
  measures: Measure[];
  add: (layout: Layout, form: PartForm) => Layout;
}

const GAP = 70;

function boxOf({ x, y, width, height }: Pick<PartForm, 'x' | 'y' | 'width' | 'height'>): Point[] {
  return rectangle({ x: x - width / 2, y }, width, height);
}

/** What a plan is built from. Each is placed by the middle of its front, but a curve by what it curves around. */
export const parts = {
  straight: {
    measures: ['rows', 'seatsPerRow', 'rotationDegrees', 'x', 'y'],
    add: (layout, form) => addStraightBlock(layout, { ...form, at: form }),
  },
  curved: {
    measures: ['rows', 'radius', 'sweepDegrees', 'rotationDegrees', 'x', 'y'],
    add: (layout, form) => addCurvedBlock(layout, { ...form, centre: form }),
  },
  area: {
    measures: ['capacity', 'width', 'height', 'x', 'y'],
    add: (layout, form) => addUnnumberedArea(layout, { ...form, outline: boxOf(form) }),
  },
  shape: {
    measures: ['width', 'height', 'x', 'y'],
    add: (layout, form) => addShape(layout, { points: boxOf(form), text: form.name }),
  },
} satisfies Record<string, Part>;
export type PartKind = keyof typeof parts;

/** A part that lands just behind everything drawn so far, facing the focal point. */
export function suggestPart(layout: Layout, kind: PartKind): PartForm {
  const { focalPoint, sections, shapes, tiers } = layout;
  const inUse = [...new Set(seatsWhere(layout, () => true).map((seat) => sectionOf(layout, seat)))];
  const drawn = [
    ...inUse.flatMap((section) => sections[section]?.outline ?? []),
    ...shapes.flatMap(({ points }) => points),
  ];
  const behind = Math.round(boxAround([focalPoint, ...drawn]).maxY + GAP);
  return {
    name: kind === 'shape' ? e('stage') : `A${sections.length + 1}`,
    tierId: tiers[0]?.id ?? '',
    rowNames: 'numbers',
    numbering: 'from-left',
    rows: 6,
    seatsPerRow: 20,
    radius: Math.min(Math.round(behind - focalPoint.y + GAP), ranges.radius[1]),
    sweepDegrees: 70,
    rotationDegrees: 0,
    capacity: 200,
    width: 400,
    height: 120,
    x: Math.round(focalPoint.x),
    y: kind === 'curved' ? Math.round(focalPoint.y) : behind,
  };
}

/** A stage and one tier, so that the first block has something to face and to belong to. */
export function startingLayout(): Layout {
  const stage = { points: boxOf({ x: 500, y: 20, width: 320, height: 80 }), text: e('stage') };
  return setFocalPoint(addShape(addTier(emptyLayout(''), e('standard')), stage), { x: 500, y: 100 });
}
