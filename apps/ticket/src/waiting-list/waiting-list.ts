import { notFound, Refusal } from '@frontrow/contracts';
import { alreadyWaiting, capReached, LAST_COUNTED_PLACE, seatsStillFree } from '@frontrow/contracts/ticket';
import type { Party, WaitingEntry, WaitingStanding } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Policy, RateLimits } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { waitingEntryLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { Admit } from '../admission/admit';
import { HoldGroups } from '../holds/hold-groups';
import { toHold, type HoldRow } from '../holds/hold-row';
import { readWish } from '../holds/wish';
import { SeatHints } from '../seats/seat-hints';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { endOfOffer, type EntryRow } from './entry-row';

/** One fan's place on a show's list. */
@Injectable()
export class WaitingList {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly shows: ShowCopies,
    private readonly hints: SeatHints,
    private readonly groups: HoldGroups,
    private readonly admit: Admit,
    private readonly limits: RateLimits,
    private readonly policy: Policy,
  ) {}

  async standing(showId: string, accountId: string): Promise<WaitingStanding> {
    if (!(await this.shows.find(showId))) return { entry: null };
    const sql = 'SELECT * FROM waiting_entry WHERE accountId = ? AND showId = ? ORDER BY position DESC LIMIT 1';
    const row = await this.database.row<EntryRow>(sql, [accountId, showId]);
    return { entry: row ? await this.toEntry(row) : null };
  }

  async join(showId: string, accountId: string, party: Party): Promise<WaitingStanding | Refusal> {
    const copy = await this.shows.find(showId);
    if (!copy) return notFound();
    const tooFast = await this.limits.refuseOver(this.policy.settings.purchaseWritesPerSecond, 'wait', accountId, 1000);
    if (tooFast) return tooFast;

    const { size, tierId = null } = party;
    let { entry } = await this.standing(showId, accountId);
    if (entry?.status !== 'waiting' && entry?.status !== 'offered') {
      const refusal = await this.refuseEntry(copy, accountId, party);
      if (refusal) return refusal;
      // Of two simultaneous requests, the unique key keeps the first.
      await this.database.run(
        'INSERT IGNORE INTO waiting_entry (id, showId, accountId, size, tierId, joinedAt) VALUES (?)',
        [[newId(), showId, accountId, size, tierId, new Date()]],
      );
      ({ entry } = await this.standing(showId, accountId));
    }
    return entry?.size === size && entry.tierId === tierId ? { entry } : alreadyWaiting();
  }

  async leave(showId: string, accountId: string): Promise<undefined> {
    if (!(await this.shows.find(showId))) return;
    const where = { accountId, waitingShowId: showId };
    await this.database.transaction((tx) => this.transitions.apply(tx, waitingEntryLifecycle, 'leave', { where }));
  }

  /** The list opens only once the party's seats are gone, so it is no way to get ahead of the sale. */
  private async refuseEntry(copy: ShowCopy, accountId: string, party: Party): Promise<Refusal | undefined> {
    const sale = copy.openSale(Date.now());
    if (sale instanceof Refusal) return sale;
    const wish = readWish(copy, { best: { ...party, allowSplit: true } });
    if (wish instanceof Refusal) return wish;
    const hint = this.hints.of(copy);
    await hint.keepFresh();
    if (this.groups.couldGrant(copy.id, hint, wish)) return seatsStillFree();
    const notAdmitted = await this.admit.refuseWaitingList(accountId, sale.id);
    if (notAdmitted) return notAdmitted;
    const lines = await this.database.rows('SELECT 1 FROM line WHERE accountId = ? AND liveShowId = ?', [
      accountId,
      copy.id,
    ]);
    return lines.length + party.size > sale.maxPerAccount ? capReached() : undefined;
  }

  private async toEntry(row: EntryRow): Promise<WaitingEntry> {
    const entry = { status: row.status, size: row.size, tierId: row.tierId, place: null, offer: null };
    if (row.status === 'waiting') return { ...entry, place: await this.placeOf(row) };
    const hold =
      row.status === 'offered' && (await this.database.row<HoldRow>('SELECT * FROM hold WHERE id = ?', [row.id]));
    if (!hold) return entry;
    const end = endOfOffer(hold.status);
    return end ? { ...entry, status: waitingEntryLifecycle.actions[end].to } : { ...entry, offer: toHold(hold) };
  }

  private async placeOf({ showId, position }: EntryRow): Promise<number | null> {
    const { ahead = 0 } =
      (await this.database.row<{ ahead: number }>(
        'SELECT COUNT(*) AS ahead FROM (SELECT 1 FROM waiting_entry WHERE waitingShowId = ? AND position < ? LIMIT ?) earlier',
        [showId, position, LAST_COUNTED_PLACE],
      )) ?? {};
    return ahead < LAST_COUNTED_PLACE ? ahead + 1 : null;
  }
}
