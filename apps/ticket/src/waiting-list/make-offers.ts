import { Refusal } from '@frontrow/contracts';
import type { SaleTerms } from '@frontrow/contracts/match';
import { seatsOffered } from '@frontrow/contracts/ticket';
import { Database, type Transaction } from '@frontrow/database';
import { BestAvailable } from '@frontrow/seat-map';
import { Job, Policy } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { waitingEntryLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import type { HoldRow } from '../holds/hold-row';
import { takeSeats } from '../holds/take-seats';
import { Seats } from '../seats/seats';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { OFFER, type EntryRow } from './entry-row';
import { KeptSeats, type KeptSeat } from './kept-seats';
import { findNextInLine, findUnwanted } from './match-entries';

/**
 * Decides where kept seats go. An offer is a hold made in the fan's own name, so it ends once, counts towards their
 * cap, and needs no pass or link that somebody else could use.
 */
@Injectable()
export class MakeOffers {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly shows: ShowCopies,
    private readonly seats: Seats,
    private readonly kept: KeptSeats,
    private readonly policy: Policy,
  ) {}

  @Job({ everyMs: 500 })
  async shareOut(): Promise<void> {
    const due = await this.database.rows<{ showId: string }>(
      `SELECT showId FROM (SELECT DISTINCT showId FROM kept_seat) kept
       WHERE showId NOT IN (SELECT showId FROM second_release WHERE releaseAt > ?)`,
      [new Date()],
    );
    for (const { showId } of due) {
      const copy = await this.shows.get(showId);
      while (await this.database.transaction((tx) => this.shareOutSome(tx, copy)));
    }
  }

  /** Returns whether it made offers, in which case there may be more to make. */
  private async shareOutSome(tx: Transaction, copy: ShowCopy): Promise<boolean> {
    const sale = copy.openSale(Date.now());
    const sql = 'SELECT releaseAt FROM second_release WHERE showId = ? FOR UPDATE';
    const release = await tx.row<{ releaseAt: Date }>(sql, [copy.id]);
    if (release ? release.releaseAt > new Date() : sale instanceof Refusal && sale.code === 'SALE_PAUSED') return false;

    const kept = await this.kept.lock(tx, copy.id);
    if (release || sale instanceof Refusal) {
      await this.kept.letGo(
        tx,
        copy.id,
        kept.map(({ seat }) => seat),
      );
      await tx.run('DELETE FROM second_release WHERE showId = ?', [copy.id]);
      return false;
    }
    if (await this.offer(tx, copy, sale, kept)) return true;
    await this.kept.letGo(tx, copy.id, await findUnwanted(tx, copy, kept));
    return false;
  }

  private async offer(tx: Transaction, copy: ShowCopy, sale: SaleTerms, kept: KeptSeat[]): Promise<boolean> {
    const entries = await findNextInLine(tx, copy, sale.maxPerAccount, kept);
    const expiresAt = new Date(Math.min(Date.now() + this.policy.settings.offerTtlMs, Date.parse(sale.closesAt)));
    const offers = seatParties(copy, entries, kept).map(({ id, showId, accountId, seats }) => {
      const hold: HoldRow = { id, showId, accountId, seats, wish: OFFER, status: 'open', orderId: null, expiresAt };
      const news = { accountId, showId, size: seats.length, expiresAt: expiresAt.toISOString() };
      return { hold, event: seatsOffered.of(id, news) };
    });
    if (offers.length === 0) return false;

    const holds = offers.map(({ hold }) => hold);
    await this.transitions.apply(tx, waitingEntryLifecycle, 'offer', {
      where: { id: holds.map(({ id }) => id) },
      expect: holds.length,
      events: offers.map(({ event }) => event),
    });
    await this.kept.letGo(
      tx,
      copy.id,
      holds.flatMap(({ seats }) => seats),
    );
    await takeSeats(tx, this.seats, copy.id, holds);
    return true;
  }
}

/** In order, for as long as the seats last. A party sits together if it can, and sees its seats before it pays. */
function seatParties({ layout }: ShowCopy, entries: EntryRow[], kept: KeptSeat[]): (EntryRow & { seats: number[] })[] {
  const left = new Set(kept.map(({ seat }) => seat));
  const finder = new BestAvailable(layout, (seat) => left.has(seat));
  return entries.flatMap((entry) => {
    const best = finder.find({ size: entry.size, tierId: entry.tierId ?? undefined, allowSplit: true });
    if (!best.found) return [];
    for (const seat of best.seats) {
      left.delete(seat);
      finder.changed(seat);
    }
    return { ...entry, seats: best.seats.sort((a, b) => a - b) };
  });
}
