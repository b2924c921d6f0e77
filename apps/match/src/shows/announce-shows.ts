import { showChanged, type Show } from '@frontrow/contracts/match';
import type { Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { Injectable } from '@nestjs/common';
import { In, type FindOptionsWhere } from 'typeorm';
import { showIdsOf } from '../matches/describe-matches';
import { PublicShows } from '../schedule/public-shows';
import { composerFor } from './compose-shows';
import { ShowRow } from './show.entity';

/** The last step of every `Catalogue` write that may alter a show. Only a show that now reads differently is news. */
@Injectable()
export class AnnounceShows {
  constructor(
    private readonly outbox: Outbox,
    private readonly publicShows: PublicShows,
  ) {}

  /** Returns the shows that changed. */
  async where(tx: Transaction, where: FindOptionsWhere<ShowRow>): Promise<Show[]> {
    const rows = await tx.manager.findBy(ShowRow, where);
    if (rows.length === 0) return [];
    const compose = await composerFor(tx, rows);
    const changed = rows.flatMap((row) => {
      // A show that was inserted in this transaction has never been announced.
      const version = (row.announced as Show | null)?.version ?? 0;
      return JSON.stringify(compose(row, version)) === JSON.stringify(row.announced) ? [] : [compose(row, version + 1)];
    });
    for (const show of changed) {
      await tx.run('UPDATE shows SET announced = ? WHERE id = ?', [JSON.stringify(show), show.id]);
      this.outbox.add(tx, [showChanged.of(show.id, show)]);
      tx.afterCommit.push(() => this.publicShows.forget(show.id));
    }
    return changed;
  }

  async ofMatches(tx: Transaction, matches: { id: string }[]): Promise<Show[]> {
    const showIds = await showIdsOf(tx, matches);
    return this.where(tx, { id: In([...showIds.values()].flat()) });
  }
}
