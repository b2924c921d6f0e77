import { Refusal } from '@frontrow/contracts';
import { Database, Grouper } from '@frontrow/database';
import { Policy } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { Injectable } from '@nestjs/common';
import type { SeatHint } from '../seats/seat-hint';
import { seatLock, Seats } from '../seats/seats';
import { BestHolders } from './best-holders';
import { judgeClaims, type Choice, type Claim, type Outcome } from './judge-claims';
import { Lanes } from './lanes';
import { Standings } from './standings';
import { Stock } from './stock';
import { takeSeats } from './take-seats';
import type { Wish } from './wish';

interface Desk {
  grouper: Grouper<Claim, Outcome>;
  stock: Stock;
  holders: BestHolders;
}

const BOUNDS = { groupSize: 50, writers: 3, waiting: 5000 };

/** Claims on one show that arrive together share one Redlock and one durable commit. A loser fails alone. */
@Injectable()
export class HoldGroups {
  private readonly desks = new WeakMap<SeatHint, Desk>();

  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly seats: Seats,
    private readonly standings: Standings,
    private readonly lanes: Lanes,
    private readonly policy: Policy,
  ) {}

  submit(showId: string, hint: SeatHint, claim: Claim): Promise<Outcome> {
    return this.deskOf(showId, hint).grouper.submit(claim);
  }

  /** Whether the seats that seem free now are enough for this wish. */
  couldGrant(showId: string, hint: SeatHint, wish: Wish): boolean {
    return !(wish.choose(this.deskOf(showId, hint).stock) instanceof Refusal);
  }

  /** The refusal of a wish for the best seats that is bound to lose, unless it may be a winner's retry. */
  async refuseHopeless(showId: string, hint: SeatHint, accountId: string, wish: Wish): Promise<Refusal | undefined> {
    const { stock, holders } = this.deskOf(showId, hint);
    const seats = wish.choose(stock);
    return seats instanceof Refusal && !(await holders.mayInclude(accountId)) ? seats : undefined;
  }

  private deskOf(showId: string, hint: SeatHint): Desk {
    const known = this.desks.get(hint);
    if (known) return known;
    const holders = new BestHolders(this.database, showId);
    const stock = new Stock(hint, () => holders.forget());
    const desk: Desk = {
      stock,
      holders,
      grouper: new Grouper((claims) => this.serve(showId, hint, desk, claims), BOUNDS),
    };
    this.desks.set(hint, desk);
    return desk;
  }

  private async serve(showId: string, hint: SeatHint, { stock, holders }: Desk, claims: Claim[]): Promise<Outcome[]> {
    if (claims.some(({ wish }) => wish.isForBest)) stock.lane = await this.lanes.mine(showId);
    const wanted = new Set<number>();
    try {
      const choices = claims.map((claim): Choice => {
        const seats = claim.wish.choose(stock);
        if (seats instanceof Refusal) return { seats, ...claim };
        stock.setAside(seats);
        for (const seat of seats) wanted.add(seat);
        if (claim.wish.isForBest) holders.expect(claim.accountId);
        return { seats, ...claim };
      });
      const outcomes = await this.write(showId, hint, choices, [...wanted]);
      if (outcomes.includes('choose-again')) {
        this.lanes.forget(showId);
        holders.forget();
      }
      return outcomes;
    } finally {
      stock.putBack([...wanted]);
      for (const { accountId } of claims) holders.settle(accountId);
    }
  }

  private write(showId: string, hint: SeatHint, choices: Choice[], wanted: number[]): Promise<Outcome[]> {
    const locks = wanted.map((seat) => seatLock(showId, seat));
    return this.transitions.contending(locks, async (tx) => {
      const standing = await this.standings.read(tx, showId, choices, wanted);
      for (const { seat, status, accountId } of standing.takenSeats) {
        hint.note([seat], status);
        hint.noteHolder([seat], accountId);
      }
      const expiresAt = new Date(Date.now() + this.policy.settings.holdTtlMs);
      const { outcomes, winners } = judgeClaims(showId, choices, standing, expiresAt);
      await takeSeats(tx, this.seats, showId, winners);
      tx.afterCommit.push(() => winners.forEach(({ seats, accountId }) => hint.noteHolder(seats, accountId)));
      return outcomes;
    });
  }
}
