import { addStraightBlock, addTier, emptyLayout, type Layout } from '@frontrow/seat-map';

/** One block in one tier, small enough to sell out. */
export function rowsOfSeats(rows: number, seatsPerRow: number): Layout {
  const layout = addTier(emptyLayout('Studio'), 'Standard');
  const tierId = layout.tiers[0]?.id ?? '';
  return addStraightBlock(layout, { name: 'A', tierId, rows, seatsPerRow, at: { x: 500, y: 100 } });
}
