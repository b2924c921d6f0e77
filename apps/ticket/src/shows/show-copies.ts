import type { Show } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Layouts } from './layouts';
import { ShowCopy } from './show-copy';

/** Shows as `match` last described them. Another instance's change shows here within a second. */
@Injectable()
export class ShowCopies {
  private readonly cache = new ReadCache((showId) => this.load(showId), { ttlMs: 1000, max: 2000 });

  constructor(
    private readonly database: Database,
    private readonly layouts: Layouts,
  ) {}

  find(showId: string): Promise<ShowCopy | undefined> {
    return this.cache.get(showId);
  }

  /** For a show that a stored row names. Call it before a transaction, because it may need a connection. */
  async get(showId: string): Promise<ShowCopy> {
    const cached = await this.find(showId);
    if (cached && cached.show.status !== 'draft') return cached;
    // Another instance may have heard of the publishing, and sold a seat, since this one last read.
    this.forget(showId);
    const copy = await this.find(showId);
    if (!copy) throw new Error(`Show ${showId} is not known here.`);
    return copy;
  }

  forget(showId: string): void {
    this.cache.forget(showId);
  }

  private async load(showId: string): Promise<ShowCopy | undefined> {
    const row = await this.database.row<{ snapshot: Show; layoutHash: string; documentKeyId: string }>(
      'SELECT snapshot, layoutHash, documentKeyId FROM show_copy WHERE id = ?',
      [showId],
    );
    if (!row) return undefined;
    const { snapshot, layoutHash, documentKeyId } = row;
    return new ShowCopy({ ...snapshot, layoutHash }, await this.layouts.get(layoutHash), documentKeyId);
  }
}
