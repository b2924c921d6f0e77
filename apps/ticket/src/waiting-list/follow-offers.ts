import { Database } from '@frontrow/database';
import { DAY_MS, HOUR_MS, Job } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { waitingEntryLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import type { HoldRow } from '../holds/hold-row';
import { ShowCopies } from '../shows/show-copies';
import { endOfOffer } from './entry-row';

const ENTRIES_KEPT_MS = 400 * DAY_MS;

/** Keeps entries in step with their holds, so that ordering and issuing need know nothing of the list. */
@Injectable()
export class FollowOffers {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly shows: ShowCopies,
  ) {}

  @Job({ everyMs: 1000 })
  async follow(): Promise<void> {
    const offers = await this.database.rows<Pick<HoldRow, 'id' | 'showId' | 'status' | 'expiresAt'>>(
      `SELECT hold.id, hold.showId, hold.status, hold.expiresAt
       FROM waiting_entry entry STRAIGHT_JOIN hold ON hold.id = entry.id WHERE entry.status = 'offered'`,
    );
    for (const action of ['buy', 'pass'] as const) {
      const id = offers.flatMap((offer) => (endOfOffer(offer.status) === action ? offer.id : []));
      if (id.length === 0) continue;
      await this.database.transaction((tx) =>
        this.transitions.apply(tx, waitingEntryLifecycle, action, { where: { id } }),
      );
    }
    for (const offer of offers) if (offer.status === 'open') await this.endWithSale(offer);
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    return this.database.prune('waiting_entry', 'joinedAt < ?', [new Date(Date.now() - ENTRIES_KEPT_MS)]);
  }

  /** An operator may have cut the sale short since the offer was made. */
  private async endWithSale({ id, showId, expiresAt }: Pick<HoldRow, 'id' | 'showId' | 'expiresAt'>): Promise<void> {
    const { sale, status } = (await this.shows.get(showId)).show;
    const endsAt = new Date(Math.max(Date.now(), sale && status === 'published' ? Date.parse(sale.closesAt) : 0));
    if (endsAt >= expiresAt) return;
    await this.database.run("UPDATE hold SET expiresAt = ? WHERE id = ? AND status = 'open'", [endsAt, id]);
  }
}
