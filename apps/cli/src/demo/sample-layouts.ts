import { addCurvedBlock, addShape, addStraightBlock, addTier, addUnnumberedArea } from '@frontrow/seat-map';
import { emptyLayout, rectangle, SeatFlag, seatsOfRow, seatsOfSection, setFlag } from '@frontrow/seat-map';
import type { Layout, Point } from '@frontrow/seat-map';

const TIER_COLORS = ['#e0a020', '#7c5cf0', '#1fa8a0'];

/** 496 places: a standing area at the stage, and three blocks behind it. */
export function studioLayout(): Layout {
  const staged = withStage({ width: 1300, height: 1000 }, { x: 650, y: 90 }, ['VIP', '看台 Stand', '站席 Standing']);
  const [vip = '', stand = '', standing = ''] = staged.tiers.map(({ id }) => id);
  const outline = rectangle({ x: 400, y: 190 }, 500, 190);
  let layout = addUnnumberedArea(staged, { name: '站席 Standing', tierId: standing, capacity: 120, outline });
  layout = addStraightBlock(layout, { name: 'VIP', tierId: vip, rows: 4, seatsPerRow: 16, at: { x: 650, y: 450 } });
  layout = addStraightBlock(layout, {
    name: 'A',
    tierId: stand,
    rows: 8,
    seatsPerRow: 10,
    at: { x: 280, y: 480 },
    rotationDegrees: 18,
  });
  layout = addStraightBlock(layout, { name: 'B', tierId: stand, rows: 8, seatsPerRow: 19, at: { x: 650, y: 660 } });
  layout = addStraightBlock(layout, {
    name: 'C',
    tierId: stand,
    rows: 8,
    seatsPerRow: 10,
    at: { x: 1020, y: 480 },
    rotationDegrees: -18,
  });

  const [wheelchair = 0, companion = 0] = seatsOfRow(
    layout,
    layout.rows.findIndex(({ section }) => layout.sections[section]?.name === 'B'),
  );
  return setFlag(setFlag(layout, [wheelchair], SeatFlag.wheelchair, true), [companion], SeatFlag.companion, true);
}

/** Three rings of sections in a horseshoe, with a supporters' zone at each end of the lower stand. */
export function arenaLayout(): Layout {
  const centre = { x: 1700, y: 520 };
  let layout = withStage({ width: 3400, height: 2250 }, centre, ['内场 Floor', '下层 Lower', '上层 Upper']);
  const rings = [
    { prefix: 'A', sections: 3, radius: 300, rows: 9, degrees: 180 },
    { prefix: 'B', sections: 7, radius: 660, rows: 13, degrees: 210 },
    { prefix: 'C', sections: 9, radius: 1160, rows: 14, degrees: 207 },
  ];
  for (const [ring, { prefix, sections, radius, rows, degrees }] of rings.entries()) {
    const tierId = layout.tiers[ring]?.id ?? '';
    const step = degrees / sections;
    for (let index = 0; index < sections; index++) {
      const place = {
        centre,
        radius,
        sweepDegrees: step - 3200 / radius,
        rotationDegrees: ((sections - 1) / 2 - index) * step,
      };
      layout = addCurvedBlock(layout, { name: prefix + (index + 1), tierId, rows, ...place });
    }
  }
  const seatsOf = (section: string): number[] =>
    seatsOfSection(
      layout,
      layout.sections.findIndex(({ name }) => name === section),
    );
  return setFlag(setFlag(layout, seatsOf('B1'), SeatFlag.supportersA, true), seatsOf('B7'), SeatFlag.supportersB, true);
}

function withStage(size: Pick<Layout, 'width' | 'height'>, focalPoint: Point, tiers: string[]): Layout {
  const empty = { ...emptyLayout('Sample'), ...size, focalPoint };
  const points = rectangle({ x: focalPoint.x - 220, y: focalPoint.y - 60 }, 440, 120);
  return tiers.reduce(
    (layout, name, index) => addTier(layout, name, TIER_COLORS[index]),
    addShape(empty, { points, text: '舞台 Stage' }),
  );
}
