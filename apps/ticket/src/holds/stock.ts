import type { Refusal } from '@frontrow/contracts';
import { notEnoughSeats, splitNeeded, type BestRequest } from '@frontrow/contracts/ticket';
import { BestAvailable, type Lane, type Layout } from '@frontrow/seat-map';
import type { SeatHint } from '../seats/seat-hint';

/**
 * The seats of one show that this instance may choose from: those that its hint calls free, less those set aside for
 * the groups being written. So no two claims of one instance are ever given the same seat.
 */
export class Stock {
  private readonly aside = new Set<number>();
  lane?: Lane;
  /** Made for the first fan who asks, so that a sale of named seats pays nothing for it. */
  private search?: { layout: Layout; finder: BestAvailable };

  constructor(
    private readonly hint: SeatHint,
    onTakenElsewhere: () => void,
  ) {
    hint.onChange = (seat) => {
      if (this.aside.has(seat)) return;
      this.search?.finder.changed(seat);
      if (!hint.isFree(seat)) onTakenElsewhere();
    };
  }

  readonly isFree = (seat: number): boolean => this.hint.isFree(seat) && !this.aside.has(seat);
  readonly countFree = (): number => this.hint.countFree() - this.aside.size;

  best(layout: Layout, { size, tierId, supporters, allowSplit }: BestRequest): number[] | Refusal {
    if (this.search?.layout !== layout) this.search = { layout, finder: new BestAvailable(layout, this.isFree) };
    const best = this.search.finder.find({ size, tierId, supporters, allowSplit, lane: this.lane });
    if (best.found) return best.seats.sort((a, b) => a - b);
    return best.reason === 'SPLIT_NEEDED' ? splitNeeded() : notEnoughSeats();
  }

  setAside(seats: number[]): void {
    for (const seat of seats) {
      this.aside.add(seat);
      this.search?.finder.changed(seat);
    }
  }

  /** Once a group is written, the hint knows which of its seats were taken. The others can be chosen again. */
  putBack(seats: number[]): void {
    for (const seat of seats) {
      this.aside.delete(seat);
      if (this.hint.isFree(seat)) this.search?.finder.changed(seat);
    }
  }
}
