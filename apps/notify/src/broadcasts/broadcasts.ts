import { readPage, type Page, type PageQuery } from '@frontrow/contracts';
import type { Audience, Broadcast } from '@frontrow/contracts/notify';
import { Database, type Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { HOUR_MS, Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { DispatchLog, LOG_KEPT_FOR_DAYS } from '../dispatches/dispatch-log';
import { inboxWords, type Content, type StoredContent } from '../kinds/wording';
import { Notices } from '../notices/notices';
import { AFTER_EVERY_ID, idDaysAgo } from '../time-ordered-ids';

const PAGE_SIZE = 500;

/** A table of accounts by show. */
export type AudienceTable = 'holder' | 'sale_reminder';

interface BroadcastRow extends StoredContent {
  id: string;
  showId: string;
  audience: AudienceTable;
  /** The last account that it has reached. */
  reachedUpTo: string;
  reached: number;
  complete: number;
  staleAt: Date | null;
  createdAt: Date;
}

/** Tells a crowd, a page at a time. A page's notices commit with the place reached, so a crash repeats nothing. */
@Injectable()
export class Broadcasts {
  constructor(
    private readonly database: Database,
    private readonly notices: Notices,
    private readonly log: DispatchLog,
  ) {}

  /** Returns the broadcast's id. */
  async start(
    tx: Transaction,
    showId: string,
    audience: AudienceTable,
    content: Content,
    staleAt?: Date,
  ): Promise<string> {
    const id = newId();
    await tx.run('INSERT INTO broadcast (id, showId, audience, kind, params, staleAt, createdAt) VALUES (?)', [
      [id, showId, audience, content.kind, JSON.stringify(content.params), staleAt ?? null, new Date()],
    ]);
    return id;
  }

  @Job({ everyMs: 500 })
  async spread(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && (await this.database.transaction((tx) => this.spreadPage(tx))));
  }

  list(showId: string, query: PageQuery): Promise<Page<Broadcast>> {
    const read = async (take: number): Promise<Broadcast[]> => {
      const sql = 'SELECT * FROM broadcast WHERE showId = ? AND id < ? ORDER BY id DESC LIMIT ?';
      const rows = await this.database.rows<BroadcastRow>(sql, [showId, query.after ?? AFTER_EVERY_ID, take]);
      return Promise.all(rows.map((row) => this.describe(row)));
    };
    return readPage(query, read, ({ id }) => id);
  }

  async countAudience(showId: string): Promise<Audience> {
    const count = async (table: AudienceTable): Promise<number> => {
      // Grouping follows the index. COUNT(DISTINCT) would sort the accounts again, which takes four times as long.
      const sql = `SELECT COUNT(accountId) AS count FROM (SELECT accountId FROM ${table} WHERE showId = ? GROUP BY 1) fans`;
      return (await this.database.row<{ count: number }>(sql, [showId]))?.count ?? 0;
    };
    return { holders: await count('holder'), reminders: await count('sale_reminder') };
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    return this.database.prune('broadcast', 'id < ?', [idDaysAgo(LOG_KEPT_FOR_DAYS)]);
  }

  /** Returns whether there was anything to do. */
  private async spreadPage(tx: Transaction): Promise<boolean> {
    const broadcast = await tx.row<BroadcastRow>(
      'SELECT * FROM broadcast WHERE complete = FALSE ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED',
    );
    if (!broadcast) return false;
    const { id, showId, audience, reachedUpTo, staleAt } = broadcast;
    const page = await tx.rows<{ accountId: string }>(
      `SELECT DISTINCT accountId FROM ${audience} WHERE showId = ? AND accountId > ? ORDER BY accountId LIMIT ?`,
      [showId, reachedUpTo, PAGE_SIZE],
    );
    const accountIds = page.map(({ accountId }) => accountId);
    await this.notices.tellEach(tx, [{ ...broadcast, accountIds }], { broadcastId: id, staleAt: staleAt ?? undefined });
    await tx.run('UPDATE broadcast SET reachedUpTo = ?, reached = reached + ?, complete = ? WHERE id = ?', [
      accountIds.at(-1) ?? reachedUpTo,
      page.length,
      page.length < PAGE_SIZE,
      id,
    ]);
    return true;
  }

  private async describe(row: BroadcastRow): Promise<Broadcast> {
    const { id, reached, complete, createdAt } = row;
    const dispatches = await this.log.count(id);
    return { id, ...inboxWords(row), reached, complete: complete > 0, dispatches, createdAt: createdAt.toISOString() };
  }
}
