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

/**
 * Every stretch of `size` places, ranked by its middle seat. A stretch that fails is struck out and not looked at
 * again until one of its seats is reopened, so selling a whole venue visits each stretch about once.
 */
export class Candidates {
  private readonly open: Uint8Array;
  private readonly beforeMiddle: number;
  private firstOpen = 0;

  constructor(
    private readonly ranking: Ranking,
    private readonly size: number,
    private readonly fits: (firstPlace: number) => boolean,
  ) {
    this.open = new Uint8Array(ranking.best.length).fill(1);
    this.beforeMiddle = (size - 1) >> 1;
  }

  /** The best stretch that fits and has none of the seats in `except`. */
  best(except: readonly number[]): number[] | undefined {
    const { open, ranking, size } = this;
    for (let rank = this.firstOpen; rank < open.length; rank++) {
      if (!open[rank]) rank = open.indexOf(1, rank);
      if (except.length === 0) this.firstOpen = rank < 0 ? open.length : rank;
      if (rank < 0) break;
      const first = (ranking.best[rank] ?? 0) - this.beforeMiddle;
      if (first < 0 || first + size > open.length || !this.fits(first)) {
        open[rank] = 0;
        continue;
      }
      const seats = ranking.seats.slice(first, first + size);
      if (!seats.some((seat) => except.includes(seat))) return seats;
    }
    return undefined;
  }

  reopen(place: number): void {
    for (let first = place - this.size + 1; first <= place; first++) {
      const rank = this.ranking.ranks[first + this.beforeMiddle];
      if (rank === undefined) continue;
      this.open[rank] = 1;
      this.firstOpen = Math.min(this.firstOpen, rank);
    }
  }
}
