import { readPage, type Page } from '@frontrow/contracts';
import type { Dispatch, DispatchCounts, DispatchQuery, DispatchStatus } from '@frontrow/contracts/notify';
import { Database } from '@frontrow/database';
import { HOUR_MS, Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { noticeKinds } from '../kinds/kinds';
import { AFTER_EVERY_ID, idDaysAgo } from '../time-ordered-ids';
import type { DispatchRow } from './dispatch-row';

export const LOG_KEPT_FOR_DAYS = 90;
const FILTERS = ['status', 'broadcastId', 'accountId'] as const;

@Injectable()
export class DispatchLog {
  constructor(private readonly database: Database) {}

  list(query: DispatchQuery): Promise<Page<Dispatch>> {
    const filters = FILTERS.filter((column) => query[column]);
    const conditions = [...filters.map((column) => `${column} = ?`), 'id < ?'].join(' AND ');
    const values = [...filters.map((column) => query[column]), query.after ?? AFTER_EVERY_ID];
    const sql = `SELECT * FROM dispatch WHERE ${conditions} ORDER BY id DESC LIMIT ?`;
    return readPage(
      query,
      async (take) => (await this.database.rows<DispatchRow>(sql, [...values, take])).map(toDispatch),
      ({ id }) => id,
    );
  }

  async count(broadcastId: string): Promise<DispatchCounts> {
    const rows = await this.database.rows<{ status: DispatchStatus; count: number }>(
      'SELECT status, COUNT(*) AS count FROM dispatch WHERE broadcastId = ? GROUP BY status',
      [broadcastId],
    );
    const counts = { waiting: 0, sent: 0, delivered: 0, failed: 0, skipped: 0 };
    for (const { status, count } of rows)
      counts[status === 'queued' || status === 'sending' ? 'waiting' : status] += count;
    return counts;
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    return this.database.prune('dispatch', 'id < ?', [idDaysAgo(LOG_KEPT_FOR_DAYS)]);
  }
}

function toDispatch({ id, kind, status, way, maskedPhone, reason, createdAt }: DispatchRow): Dispatch {
  return { id, title: noticeKinds[kind].title, status, way, maskedPhone, reason, createdAt: createdAt.toISOString() };
}
