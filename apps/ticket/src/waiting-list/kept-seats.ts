import type { Transaction } from '@frontrow/database';
import { Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { EndHolds } from '../holds/end-holds';
import type { HoldRow } from '../holds/hold-row';
import { Seats } from '../seats/seats';
import { ReturnedSeats } from '../voids/returned-seats';
import { OFFER } from './entry-row';

export interface KeptSeat {
  seat: number;
  keepUntil: Date;
}

/**
 * Seats that came back and are kept off sale, for the waiting list or a second release. They are blocked in the
 * transaction that frees them, so there is no moment at which another fan could take one.
 */
@Injectable()
export class KeptSeats {
  constructor(
    private readonly seats: Seats,
    private readonly policy: Policy,
    private readonly returned: ReturnedSeats,
    private readonly endHolds: EndHolds,
  ) {}

  /** Later than any constructor, so that a guest's seat has gone back to its allotment before this hook runs. */
  onModuleInit(): void {
    this.returned.onReturn((tx, showId, seats) => this.keep(tx, showId, seats, []));
    this.endHolds.onEnd((tx, showId, holds) => {
      const seatsOf = (isOffer: boolean): number[] =>
        holds.flatMap(({ wish, seats }: HoldRow) => ((wish === OFFER) === isOffer ? seats : []));
      return this.keep(tx, showId, seatsOf(true), seatsOf(false));
    });
  }

  /** Whoever has this lock decides where the show's kept seats go. */
  async lock(tx: Transaction, showId: string): Promise<KeptSeat[]> {
    const kept = await tx.rows<KeptSeat>('SELECT seat, keepUntil FROM kept_seat WHERE showId = ? FOR UPDATE', [showId]);
    // A seat may have been quarantined since, or have left the plan.
    const taken = await this.seats.findTaken(
      tx,
      showId,
      kept.map(({ seat }) => seat),
    );
    const blocked = new Set(taken.flatMap(({ seat, status }) => (status === 'blocked' ? seat : [])));
    await this.forget(
      tx,
      showId,
      kept.flatMap(({ seat }) => (blocked.has(seat) ? [] : seat)),
    );
    return kept.filter(({ seat }) => blocked.has(seat));
  }

  /** Makes locked seats available: to everyone, unless this transaction goes on to hold them. */
  async letGo(tx: Transaction, showId: string, seats: number[]): Promise<void> {
    await this.seats.move(tx, showId, 'unblock', seats, { expect: seats.length });
    await this.forget(tx, showId, seats);
  }

  /** An `unpaid` seat is only shown to the list on its way back to the sale, because `holds-end` gives it 5 s. */
  private async keep(tx: Transaction, showId: string, returned: number[], unpaid: number[]): Promise<void> {
    const now = new Date();
    const { isGathering, isAwaited } = (await tx.row<{ isGathering: number; isAwaited: number }>(
      `SELECT EXISTS (SELECT 1 FROM second_release WHERE showId = ? AND releaseAt > ?) AS isGathering,
              EXISTS (SELECT 1 FROM waiting_entry WHERE waitingShowId = ?) AS isAwaited`,
      [showId, now, showId],
    )) ?? { isGathering: 0, isAwaited: 0 };
    if (!isGathering && !isAwaited) return;

    const keepUntil = new Map(
      returned.map((seat) => [seat, new Date(now.getTime() + this.policy.settings.offerTtlMs)]),
    );
    if (!isGathering) for (const seat of unpaid) keepUntil.set(seat, now);
    for (const { seat } of await this.seats.findTaken(tx, showId, [...keepUntil.keys()])) keepUntil.delete(seat);
    if (keepUntil.size === 0) return;
    await this.seats.move(tx, showId, 'block', [...keepUntil.keys()], { expect: keepUntil.size });
    await tx.run('REPLACE INTO kept_seat VALUES ?', [[...keepUntil].map(([seat, until]) => [showId, seat, until])]);
  }

  private async forget(tx: Transaction, showId: string, seats: number[]): Promise<void> {
    if (seats.length > 0) await tx.run('DELETE FROM kept_seat WHERE showId = ? AND seat IN (?)', [showId, seats]);
  }
}
