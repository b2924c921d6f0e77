import { notFound, type Refusal } from '@frontrow/contracts';
import { releaseOutsideSale, type SecondRelease } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';

/** While one is announced, returned seats are gathered, and at its time they go on sale to everyone at once. */
@Injectable()
export class SecondReleases {
  private readonly cache = new ReadCache((showId) => this.read(showId), { ttlMs: 2000, max: 2000 });

  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
  ) {}

  async announced(showId: string): Promise<SecondRelease | Refusal> {
    const copy = await this.shows.find(showId);
    return !copy || copy.show.status === 'draft' ? notFound() : this.cache.get(showId);
  }

  async read(showId: string): Promise<SecondRelease> {
    const sql = 'SELECT releaseAt FROM second_release WHERE showId = ? AND releaseAt > ?';
    const row = await this.database.row<{ releaseAt: Date }>(sql, [showId, new Date()]);
    return { releaseAt: row?.releaseAt.toISOString() ?? null };
  }

  async set(showId: string, { releaseAt }: SecondRelease): Promise<Refusal | undefined> {
    const copy = await this.shows.find(showId);
    if (!copy) return notFound();
    if (releaseAt === null) {
      await this.database.run('DELETE FROM second_release WHERE showId = ?', [showId]);
    } else {
      const { sale } = copy.show;
      const at = new Date(releaseAt);
      const isInSale = sale && at > new Date() && at >= new Date(sale.opensAt) && at < new Date(sale.closesAt);
      if (!isInSale) return releaseOutsideSale();
      await this.database.run('REPLACE INTO second_release VALUES (?, ?)', [showId, at]);
    }
    this.cache.forget(showId);
    return undefined;
  }
}
