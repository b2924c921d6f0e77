import type { Show } from '@frontrow/contracts/match';
import { Database, orRaceLost, type Transaction } from '@frontrow/database';
import { ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

@Injectable()
export class ShowCopies {
  private readonly cache = new ReadCache(
    async (id) => (await this.database.row<{ body: Show }>('SELECT body FROM show_copy WHERE id = ?', [id]))?.body,
    { ttlMs: 1000, max: 1000 },
  );

  constructor(private readonly database: Database) {}

  find(id: string): Promise<Show | undefined> {
    return this.cache.get(id);
  }

  /** For the handler of an event that may have overtaken its show's: throwing has it tried again later. */
  async expect(id: string): Promise<Show> {
    const show = await this.find(id);
    if (!show) throw new Error(`Show ${id} has not been announced yet.`);
    return show;
  }

  /** Returns the copy that `show` replaces: nothing for a new show, or for news older than the copy. */
  async replace(tx: Transaction, show: Show): Promise<Show | undefined> {
    const { id, version, status, sale, doorsAt } = show;
    const old = await tx.row<{ body: Show }>('SELECT body FROM show_copy WHERE id = ? FOR UPDATE', [id]);
    if (old && old.body.version >= version) return undefined;
    const ifPublished = (time?: string): Date | null => (time && status === 'published' ? new Date(time) : null);
    const values = [JSON.stringify(show), ifPublished(sale?.opensAt), ifPublished(doorsAt), id];
    if (old) await tx.run('UPDATE show_copy SET body = ?, opensAt = ?, doorsAt = ? WHERE id = ?', values);
    else await orRaceLost(tx.run('INSERT INTO show_copy (body, opensAt, doorsAt, id) VALUES (?)', [values]));
    tx.afterCommit.push(() => this.cache.forget(id));
    return old?.body;
  }
}
