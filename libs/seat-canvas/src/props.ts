import type { FreeSeats, Layout, SeatDescription } from '@frontrow/seat-map';

export interface SectionSummary {
  /** The index in `layout.sections`. */
  section: number;
  name: string;
  unnumbered: boolean;
  capacity: number;
  free: number;
  /** The tiers that still have a free seat here, for a caption such as "from ¥280". */
  freeTierIds: string[];
}

/** Replace `layout`, `free` and `selected` to change them: keep them in a `shallowRef`, as they are not watched deeply. */
export interface SeatPickerProps {
  layout: Layout;
  /** Without it, every seat is free. */
  free?: FreeSeats;
  selected?: readonly number[];
  /** Shown under a section's name. A line break starts a new line; lines that do not fit are left off the map. */
  sectionCaption?: (summary: SectionSummary) => string;
}

/** What a tap does. `pick` emits `pick` or `pickArea`, `point` emits `point`, and the others emit `select`. */
export type CanvasMode = 'pick' | 'section' | 'row' | 'lasso' | 'point';

export interface CanvasLabels {
  /** Names the map for screen readers. */
  map: string;
  zoomIn: string;
  zoomOut: string;
  showAll: string;
}

export interface SeatCanvasProps extends SeatPickerProps {
  labels: CanvasLabels;
  mode?: CanvasMode;
  /** The colour of a free seat; its tier's by default. */
  seatColor?: (seat: number) => string;
  /** The colour of a section in the overview; by default, that of most of its free seats. */
  sectionColor?: (summary: SectionSummary) => string;
  /** Draws every seat however far out the map is zoomed, for the editor and the heat map. */
  everySeat?: boolean;
  showFocalPoint?: boolean;
}

export interface ListLabels {
  section: string;
  row: string;
  /** Names the group of seat buttons. */
  seats: string;
  /** The button that chooses an unnumbered area. */
  chooseArea: string;
  soldOut: string;
  /** Such as "12 left". */
  left: (count: number) => string;
  /** What a screen reader says for a seat: its place, price and flags. */
  seat: (seat: SeatDescription) => string;
}

export interface SeatListProps extends SeatPickerProps {
  labels: ListLabels;
}
