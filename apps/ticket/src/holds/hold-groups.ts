import { Refusal } from '@frontrow/contracts';
import { Grouper, type Transaction } from '@frontrow/database';
import { Policy } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { Injectable } from '@nestjs/common';
import type { SeatHint } from '../seats/seat-hint';
import { seatLock, Seats } from '../seats/seats';
import type { HoldRow } from './hold-row';
import { judgeClaims, type Choice, type Claim, type Outcome, type Standing } from './judge-claims';
import { takeSeats } from './take-seats';

/** Claims on one show that arrive together share one Redlock and one durable commit. A loser fails alone. */
@Injectable()
export class HoldGroups {
  private readonly groupers = new WeakMap<SeatHint, Grouper<Claim, Outcome>>();

  constructor(
    private readonly transitions: Transitions,
    private readonly seats: Seats,
    private readonly policy: Policy,
  ) {}

  submit(showId: string, hint: SeatHint, claim: Claim): Promise<Outcome> {
    let grouper = this.groupers.get(hint);
    if (!grouper) this.groupers.set(hint, (grouper = new Grouper((claims) => this.write(showId, hint, claims))));
    return grouper.submit(claim);
  }

  private write(showId: string, hint: SeatHint, claims: Claim[]): Promise<Outcome[]> {
    const wanted = new Set<number>();
    const choices = claims.map((claim): Choice => {
      const seats = claim.wish.choose((seat) => hint.isFree(seat) && !wanted.has(seat));
      if (!(seats instanceof Refusal)) for (const seat of seats) wanted.add(seat);
      return { ...claim, seats };
    });
    const locks = [...wanted].map((seat) => seatLock(showId, seat));

    return this.transitions.contending(locks, async (tx) => {
      const standing = await this.readStanding(tx, showId, hint, claims, [...wanted]);
      const expiresAt = new Date(Date.now() + this.policy.settings.holdTtlMs);
      const { outcomes, winners } = judgeClaims(showId, choices, standing, expiresAt);
      await takeSeats(tx, this.seats, showId, winners);
      tx.afterCommit.push(() => winners.forEach(({ seats, accountId }) => hint.noteHolder(seats, accountId)));
      return outcomes;
    });
  }

  // None of these reads locks anything. If one goes stale, a guard or a unique key fails and the group is judged again.
  private async readStanding(
    tx: Transaction,
    showId: string,
    hint: SeatHint,
    claims: Claim[],
    wanted: number[],
  ): Promise<Standing> {
    const accountIds = claims.map(({ accountId }) => accountId);
    // Seats are read before holds, so a repeat that sees its own seats taken also sees the hold that took them.
    const taken = await this.seats.findTaken(tx, showId, wanted);
    const holds = await tx.rows<HoldRow>(
      'SELECT * FROM hold WHERE id IN (?) UNION ALL SELECT * FROM hold WHERE accountId IN (?) AND liveShowId = ?',
      [claims.map(({ id }) => id), accountIds, showId],
    );
    const tickets = await tx.rows<{ accountId: string; count: number }>(
      'SELECT accountId, COUNT(*) AS count FROM line WHERE accountId IN (?) AND liveShowId = ? GROUP BY accountId',
      [accountIds, showId],
    );
    for (const { seat, status, accountId } of taken) {
      hint.note([seat], status);
      hint.noteHolder([seat], accountId);
    }
    return {
      holds,
      ticketsByAccount: new Map(tickets.map(({ accountId, count }) => [accountId, count])),
      takenSeats: taken.map(({ seat }) => seat),
    };
  }
}
