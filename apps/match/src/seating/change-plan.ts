import { notFound, Refusal } from '@frontrow/contracts';
import { otherVenue, planChanging, showIsCancelled } from '@frontrow/contracts/match';
import type { ShowPlanChange, ShowSetup, TierPrice } from '@frontrow/contracts/match';
import { setInventoryLayout } from '@frontrow/contracts/ticket';
import { planOutdated } from '@frontrow/contracts/venue';
import { Database } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Job, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Catalogue } from '../catalogue/catalogue';
import { AnnounceShows } from '../shows/announce-shows';
import { Plans, type Seating } from '../shows/plans';
import { refuseBadPrices } from '../shows/show-rules';
import { ShowSetups } from '../shows/show-setups';
import { ShowRow } from '../shows/show.entity';

/** Longer than the request that began a change can wait for `ticket`. */
const ABANDONED_AFTER_MS = 15_000;

interface PendingChange {
  id: string;
  showId: string;
  columns: Seating & { prices: TierPrice[] };
}

/**
 * Only `ticket` knows which seats are in use, so it changes first and may refuse. The change is written down before it
 * is asked, so that a crash or a lost reply cannot leave the two apps on different layouts.
 */
@Injectable()
export class ChangePlan {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly plans: Plans,
    private readonly peers: Peers,
    private readonly announce: AnnounceShows,
    private readonly setups: ShowSetups,
  ) {}

  async run(showId: string, { planId, layoutHash, prices }: ShowPlanChange): Promise<ShowSetup | Refusal> {
    const seating = await this.plans.seatingOf(planId);
    if (seating instanceof Refusal) return seating;
    if (seating.layoutHash !== layoutHash) return planOutdated();
    const change = { id: newId(), showId, columns: { ...seating, prices } };
    const refused = refuseBadPrices(change.columns, true) ?? (await this.begin(change)) ?? (await this.settle(change));
    return refused ?? this.setups.read(showId);
  }

  @Job({ everyMs: 5000 })
  async finishAbandoned(): Promise<void> {
    const rows = await this.database.rows<{ pending: string }>('SELECT pending FROM plan_changes WHERE begunAt < ?', [
      new Date(Date.now() - ABANDONED_AFTER_MS),
    ]);
    for (const { pending } of rows) await this.settle(JSON.parse(pending) as PendingChange);
  }

  private begin(change: PendingChange): Promise<Refusal | undefined> {
    return this.catalogue.change(async (tx) => {
      const show = await tx.manager.findOneBy(ShowRow, { id: change.showId });
      if (!show) return notFound();
      if (show.status === 'cancelled') return showIsCancelled();
      if (show.status === 'published' && show.venueId !== change.columns.venueId) return otherVenue();
      const row = [change.showId, change.id, JSON.stringify(change), new Date()];
      return (await tx.run('INSERT IGNORE INTO plan_changes VALUES (?)', [row])) ? undefined : planChanging();
    });
  }

  private async settle({ id, showId, columns }: PendingChange): Promise<Refusal | undefined> {
    const body = { layoutHash: columns.layoutHash };
    const answer = await this.peers.call(setInventoryLayout, { params: { showId }, body });
    const refused = answer instanceof Refusal ? answer : undefined;
    await this.catalogue.change(async (tx) => {
      const isFirst = await tx.run('DELETE FROM plan_changes WHERE showId = ? AND id = ?', [showId, id]);
      if (!isFirst || refused) return;
      await tx.manager.update(ShowRow, { id: showId }, columns);
      await this.announce.where(tx, { id: showId });
    });
    return refused;
  }
}
