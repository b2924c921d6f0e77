/** Which seats are free: one bit a seat, lowest bit first. */
export type FreeSeats = Uint8Array;

export function noFreeSeats(seatCount: number): FreeSeats {
  return new Uint8Array(Math.ceil(seatCount / 8));
}

export function isFree(bitmap: FreeSeats, seat: number): boolean {
  return ((bitmap[seat >> 3] ?? 0) & (1 << (seat & 7))) !== 0;
}

export function flipSeat(bitmap: FreeSeats, seat: number): void {
  bitmap[seat >> 3] = (bitmap[seat >> 3] ?? 0) ^ (1 << (seat & 7));
}

/** The seats to flip to turn `before` into `after`. */
export function flippedSeats(before: FreeSeats, after: FreeSeats): number[] {
  const seats: number[] = [];
  for (let byte = 0; byte < after.length; byte++) {
    const changed = (before[byte] ?? 0) ^ (after[byte] ?? 0);
    if (changed === 0) continue;
    for (let bit = 0; bit < 8; bit++) if (changed & (1 << bit)) seats.push(byte * 8 + bit);
  }
  return seats;
}
