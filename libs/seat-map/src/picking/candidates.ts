import { distance } from '../geometry/points';
import { type Layout, SeatFlag } from '../layout';
import { hasFlag, positionOf } from '../seats';
import { type SeatOrder, seatOrder } from './seat-order';

export interface Ranking extends SeatOrder {
  /** Places, best first. */
  best: Int32Array;
  /** The rank of each place. */
  ranks: Int32Array;
}

const rankings = new WeakMap<Layout, Ranking>();

/** Nearest the focal point first, and restricted views last. Worked out once for each layout object. */
export function rankSeats(layout: Layout): Ranking {
  const known = rankings.get(layout);
  if (known) return known;
  const order = seatOrder(layout);
  const scores = order.seats.map(
    (seat) =>
      distance(positionOf(layout, seat), layout.focalPoint) +
      (hasFlag(layout, seat, SeatFlag.restrictedView) ? 1e9 : 0),
  );
  const best = Int32Array.from(scores.map((_, place) => place).sort((a, b) => (scores[a] ?? 0) - (scores[b] ?? 0)));
  const ranks = new Int32Array(best.length);
  best.forEach((place, rank) => (ranks[place] = rank));
  const ranking = { ...order, best, ranks };
  rankings.set(layout, ranking);
  return ranking;
}

/** `strands`: it would fit, but for a single seat that it leaves at one end. */
export const Fit = { no: 0, yes: 1, strands: 2 } as const;

/**
 * Every stretch of `size` places, ranked by its middle seat. A stretch that fails is struck out and not looked at
 * again until a seat in or beside it changes, so selling a whole venue visits each stretch about once.
 */
export class Candidates {
  /** By rank: why a stretch was struck out, or `yes` while it has not been. */
  private readonly fits: Uint8Array;
  private readonly beforeMiddle: number;
  private firstOpen = 0;

  constructor(
    private readonly ranking: Ranking,
    private readonly size: number,
    private readonly judge: (firstPlace: number) => number,
  ) {
    this.fits = new Uint8Array(ranking.best.length).fill(Fit.yes);
    this.beforeMiddle = (size - 1) >> 1;
  }

  /** The best stretch that fits and has none of the seats in `except`. */
  best(except: readonly number[]): number[] | undefined {
    const { fits, ranking, size } = this;
    let isFirst = true;
    for (let rank = this.firstOpen; rank < fits.length; rank++) {
      if (fits[rank] !== Fit.yes) continue;
      const first = (ranking.best[rank] ?? 0) - this.beforeMiddle;
      fits[rank] = first < 0 || first + size > fits.length ? Fit.no : this.judge(first);
      if (fits[rank] !== Fit.yes) continue;
      if (isFirst) this.firstOpen = rank;
      isFirst = false;
      const seats = ranking.seats.slice(first, first + size);
      if (!seats.some((seat) => except.includes(seat))) return seats;
    }
    if (isFirst) this.firstOpen = fits.length;
    return undefined;
  }

  freed(place: number): void {
    for (let first = place - this.size + 1; first <= place; first++) this.reopen(first, Fit.no);
    // A seat that stood alone beside a stretch may have a neighbour again.
    this.reopen(place + 2, Fit.strands);
    this.reopen(place - this.size - 1, Fit.strands);
  }

  /** This may be the very seat that a stretch would have stranded. */
  taken(place: number): void {
    this.reopen(place + 1, Fit.strands);
    this.reopen(place - this.size, Fit.strands);
  }

  private reopen(first: number, struckFor: number): void {
    const rank = this.ranking.ranks[first + this.beforeMiddle];
    if (rank === undefined || this.fits[rank] !== struckFor) return;
    this.fits[rank] = Fit.yes;
    this.firstOpen = Math.min(this.firstOpen, rank);
  }
}
