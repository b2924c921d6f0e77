import { type Layout, type Point, type SeatColumns, SeatFlag } from './layout';

/** One seat across all the columns. */
export type Seat = { [Column in keyof SeatColumns]: SeatColumns[Column][number] };

export function noSeats(): SeatColumns {
  return { x: [], y: [], row: [], label: [], tier: [], gate: [], flags: [] };
}

export function pushSeat(seats: SeatColumns, seat: Seat): void {
  seats.x.push(seat.x);
  seats.y.push(seat.y);
  seats.row.push(seat.row);
  seats.label.push(seat.label);
  seats.tier.push(seat.tier);
  seats.gate.push(seat.gate);
  seats.flags.push(seat.flags);
}

export function seatAt({ seats }: Layout, seat: number): Seat {
  return {
    x: seats.x[seat] ?? 0,
    y: seats.y[seat] ?? 0,
    row: seats.row[seat] ?? -1,
    label: seats.label[seat] ?? '',
    tier: seats.tier[seat] ?? -1,
    gate: seats.gate[seat] ?? -1,
    flags: seats.flags[seat] ?? 0,
  };
}

export function positionOf({ seats }: Layout, seat: number): Point {
  return { x: seats.x[seat] ?? 0, y: seats.y[seat] ?? 0 };
}

/** Whether the seat has any of `flags`. */
export function hasFlag({ seats }: Layout, seat: number, flags: number): boolean {
  return ((seats.flags[seat] ?? 0) & flags) !== 0;
}

export function sectionOf({ seats, rows }: Layout, seat: number): number {
  return rows[seats.row[seat] ?? -1]?.section ?? -1;
}

export function isUnnumbered(layout: Layout, seat: number): boolean {
  return layout.sections[sectionOf(layout, seat)]?.unnumbered ?? false;
}

/** The seats that pass `test`, without removed ones. */
export function seatsWhere(layout: Layout, test: (seat: number) => boolean): number[] {
  const found: number[] = [];
  for (let seat = 0; seat < layout.seats.x.length; seat++) {
    if (!hasFlag(layout, seat, SeatFlag.removed) && test(seat)) found.push(seat);
  }
  return found;
}

/** The capacity: removed seats keep their index but do not count. */
export function countSeats({ seats }: Layout): number {
  return seats.flags.reduce((count, flags) => (flags & SeatFlag.removed ? count : count + 1), 0);
}

/** The seats of each row, by the row's index, without removed ones. */
export function seatsByRow(layout: Layout): number[][] {
  const byRow = layout.rows.map((): number[] => []);
  layout.seats.row.forEach((row, seat) => {
    if (!hasFlag(layout, seat, SeatFlag.removed)) byRow[row]?.push(seat);
  });
  return byRow;
}

/** What a ticket says. Two seats with one key cannot be told apart by a fan. */
export function seatKey(layout: Layout, seat: number): string {
  const row = layout.rows[layout.seats.row[seat] ?? -1];
  return `${layout.sections[row?.section ?? -1]?.name}\n${row?.label}\n${layout.seats.label[seat]}`;
}

export function copySeats({ x, y, row, label, tier, gate, flags }: SeatColumns): SeatColumns {
  return {
    x: [...x],
    y: [...y],
    row: [...row],
    label: [...label],
    tier: [...tier],
    gate: [...gate],
    flags: [...flags],
  };
}
