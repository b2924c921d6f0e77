import { RaceLost } from '@frontrow/database';

const NUMBER_BYTES = 32;

/**
 * Our payments and refunds of one day, found by merchant number. It is a hash table in flat arrays, about 50 bytes a
 * record: a Map of a million objects would take several times that, and pause a sale each time it grew or was swept.
 */
export class DayBook {
  size = 0;
  readonly amountsFen: Int32Array;
  /** The statement's row that listed each record, or 0. */
  readonly listedAt: Int32Array;
  private readonly numbers: Buffer;
  private readonly shows: Int32Array;
  private readonly showIds: string[] = [];
  private readonly showPlaces = new Map<string, number>();
  /** A record's place plus 1, so that 0 means empty. */
  private readonly slots: Int32Array;

  constructor(capacity: number) {
    this.numbers = Buffer.alloc(capacity * NUMBER_BYTES, ' ');
    this.amountsFen = new Int32Array(capacity);
    this.listedAt = new Int32Array(capacity);
    this.shows = new Int32Array(capacity);
    this.slots = new Int32Array(capacity * 2 + 1);
  }

  add(number: string, amountFen: number, showId: string): void {
    const place = this.size++;
    if (place === this.shows.length) throw new RaceLost('The day grew while it was being read.');
    if (!this.showPlaces.has(showId)) this.showPlaces.set(showId, this.showIds.push(showId) - 1);
    this.slots[this.slotOf(number)] = place + 1;
    this.numbers.write(number, place * NUMBER_BYTES, 'latin1');
    this.amountsFen[place] = amountFen;
    this.shows[place] = this.showPlaces.get(showId) ?? 0;
  }

  /** The record's place, or -1. */
  find(number: string): number {
    return (this.slots[this.slotOf(number)] ?? 0) - 1;
  }

  numberAt(place: number): string {
    return this.numbers.toString('latin1', place * NUMBER_BYTES, (place + 1) * NUMBER_BYTES).trimEnd();
  }

  showAt(place: number): string {
    return this.showIds[this.shows[place] ?? 0] ?? '';
  }

  /** The slot that holds the number, or the empty one where it would go. The hash is FNV-1a. */
  private slotOf(number: string): number {
    let hash = 0x811c9dc5;
    for (let at = 0; at < number.length; at++) hash = Math.imul(hash ^ number.charCodeAt(at), 0x01000193);
    for (let slot = (hash >>> 0) % this.slots.length; ; slot = (slot + 1) % this.slots.length) {
      const held = this.slots[slot];
      if (!held || this.numberAt(held - 1) === number) return slot;
    }
  }
}
