import type { Layout } from '../layout';
import { noSeats } from '../seats';

export function emptyLayout(name: string): Layout {
  return {
    format: 1,
    name,
    width: 1000,
    height: 800,
    focalPoint: { x: 500, y: 0 },
    tiers: [],
    gates: [],
    sections: [],
    rows: [],
    seats: noSeats(),
    shapes: [],
  };
}
