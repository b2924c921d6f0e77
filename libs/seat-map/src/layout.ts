/**
 * A seating layout. It is immutable and named by its hash.
 * A seat is known everywhere by its index in the `seats` columns, and keeps that index when the plan changes.
 */
export interface Layout {
  format: 1;
  name: string;
  width: number;
  height: number;
  /** What the best seats are nearest to. */
  focalPoint: Point;
  tiers: Tier[];
  gates: string[];
  sections: Section[];
  rows: Row[];
  seats: SeatColumns;
  shapes: Shape[];
}

export interface Point {
  x: number;
  y: number;
}

export interface Tier {
  /** Prices name their tier by this id, so it outlives a new name. */
  id: string;
  name: string;
  color: string;
}

export interface Section {
  name: string;
  /** An unnumbered area: its seats are hidden, and sold by quantity. */
  unnumbered: boolean;
  outline: Point[];
}

export interface Row {
  section: number;
  label: string;
}

/** One array per property, because 60,000 objects are slow to send, parse and draw. */
export interface SeatColumns {
  x: number[];
  y: number[];
  row: number[];
  label: string[];
  /** An index into `tiers`. */
  tier: number[];
  /** An index into `gates`, or -1 for any gate. */
  gate: number[];
  /** A sum of `SeatFlag` values. */
  flags: number[];
}

export const SeatFlag = {
  wheelchair: 1,
  companion: 2,
  restrictedView: 4,
  /** The supporters' zone of a match's first slot. */
  supportersA: 8,
  supportersB: 16,
  /** Gone from the plan. The index stays so that later seats keep theirs. */
  removed: 32,
} as const;

/** Decoration, such as the stage. Text has no points. */
export interface Shape {
  points: Point[];
  color: string;
  text?: { value: string; at: Point; size: number };
}
