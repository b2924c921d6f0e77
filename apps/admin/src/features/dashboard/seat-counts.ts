export type SeatCounts = Record<'available' | 'held' | 'sold' | 'blocked', number>;

/** A quarantined seat is off sale, as a blocked one is. A removed seat has no state. */
const stateOfLetter: Record<string, keyof SeatCounts> = {
  a: 'available',
  h: 'held',
  s: 'sold',
  b: 'blocked',
  q: 'blocked',
};

export function stateOf(states: string, seat: number): keyof SeatCounts | undefined {
  return stateOfLetter[states.charAt(seat)];
}

export function noSeats(): SeatCounts {
  return { available: 0, held: 0, sold: 0, blocked: 0 };
}

/** By the index that `groupOf` gives each seat. */
export function countBy(states: string, groupOf: (seat: number) => number): (SeatCounts | undefined)[] {
  const groups: SeatCounts[] = [];
  for (let seat = 0; seat < states.length; seat++) {
    const state = stateOf(states, seat);
    if (state) (groups[groupOf(seat)] ??= noSeats())[state]++;
  }
  return groups;
}

/** Of the seats that are not blocked. */
export function percentSold({ available, held, sold }: SeatCounts): number {
  return Math.floor((100 * sold) / (available + held + sold || 1));
}
