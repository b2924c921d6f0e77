import { addCurvedBlock, addTier, emptyLayout, removeSeats, setFocalPoint, type Layout } from '@frontrow/seat-map';

/** The crowd of the 2025 KPL final. */
export const STADIUM_SEATS = 62_196;

const TIERS = ['VIP', 'A', 'B', 'C'];
const SECTIONS_A_RING = 16;
const ROWS = 18;
const RING_DEPTH = 650;
const centre = { x: 4800, y: 4800 };

/** A bowl of rings, dearer towards the middle, whose seats are numbered from 0 without a gap. */
export function stadiumLayout(seats: number = STADIUM_SEATS): Layout {
  let layout = TIERS.reduce((sofar, name) => addTier(sofar, name), emptyLayout('Stadium'));
  for (let block = 0; layout.seats.x.length < seats; block++) {
    const ring = Math.floor(block / SECTIONS_A_RING);
    const section = block % SECTIONS_A_RING;
    layout = addCurvedBlock(layout, {
      name: String((ring + 1) * 100 + section + 1),
      tierId: layout.tiers[Math.min(ring, TIERS.length - 1)]?.id ?? '',
      rows: ROWS,
      centre,
      radius: 770 + ring * RING_DEPTH,
      sweepDegrees: 20,
      rotationDegrees: (360 * section) / SECTIONS_A_RING,
    });
  }
  const surplus = [...layout.seats.x.keys()].slice(seats);
  return setFocalPoint(removeSeats(layout, surplus), centre);
}
