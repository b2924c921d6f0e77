import { readPage, type Page, type PageQuery } from '@frontrow/contracts';
import type { Notice, Unread } from '@frontrow/contracts/notify';
import { Database } from '@frontrow/database';
import { HOUR_MS, Job, Pushes } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { inboxWords, linkOf, type StoredContent } from '../kinds/wording';
import { AFTER_EVERY_ID, idDaysAgo } from '../time-ordered-ids';

const KEPT_FOR_DAYS = 365;

type NoticeRow = StoredContent & { id: string; isRead: number; createdAt: Date };

@Injectable()
export class FanInbox {
  constructor(
    private readonly database: Database,
    private readonly pushes: Pushes,
  ) {}

  list(accountId: string, query: PageQuery): Promise<Page<Notice>> {
    const sql = 'SELECT * FROM notice WHERE accountId = ? AND id < ? ORDER BY id DESC LIMIT ?';
    return readPage(
      query,
      async (take) =>
        (await this.database.rows<NoticeRow>(sql, [accountId, query.after ?? AFTER_EVERY_ID, take])).map(toNotice),
      ({ id }) => id,
    );
  }

  async countUnread(accountId: string): Promise<Unread> {
    const sql = 'SELECT 1 FROM notice WHERE accountId = ? AND NOT isRead LIMIT 100';
    return { count: (await this.database.rows(sql, [accountId])).length };
  }

  async markRead(accountId: string, upTo: string): Promise<undefined> {
    await this.database.run('UPDATE notice SET isRead = TRUE WHERE accountId = ? AND id <= ?', [accountId, upTo]);
    this.pushes.nudge('inbox', [accountId]);
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    return this.database.prune('notice', 'id < ?', [idDaysAgo(KEPT_FOR_DAYS)]);
  }
}

function toNotice(row: NoticeRow): Notice {
  const { id, kind, isRead, createdAt } = row;
  return { id, kind, ...inboxWords(row), link: linkOf(row), read: isRead > 0, createdAt: createdAt.toISOString() };
}
