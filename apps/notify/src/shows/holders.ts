import type { OrderIssue } from '@frontrow/contracts/ticket';
import { orRaceLost, type Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';

/** Who holds each line of a show. A line that nobody holds keeps its row, so that late news cannot bring it back. */
@Injectable()
export class Holders {
  /** Returns the issues that are news. */
  async add<Issue extends OrderIssue>(tx: Transaction, issues: Issue[]): Promise<Issue[]> {
    const lineIds = issues.flatMap((issue) => issue.lineIds);
    if (lineIds.length === 0) return [];
    const known = await tx.rows<{ lineId: string }>('SELECT lineId FROM holder WHERE lineId IN (?)', [lineIds]);
    const knownIds = new Set(known.map(({ lineId }) => lineId));
    const rowsOf = ({ showId, accountId, lineIds }: OrderIssue): unknown[][] =>
      lineIds.filter((id) => !knownIds.has(id)).map((id) => [id, showId, accountId]);
    const news = issues.filter((issue) => rowsOf(issue).length > 0);
    if (news.length > 0) await orRaceLost(tx.run('INSERT INTO holder VALUES ?', [news.flatMap(rowsOf)]));
    return news;
  }

  /** To another account, or to nobody. */
  async reassign(tx: Transaction, showId: string, lineIds: string[], accountId: string | null): Promise<void> {
    if (lineIds.length === 0) return;
    await tx.run('REPLACE INTO holder VALUES ?', [lineIds.map((id) => [id, showId, accountId])]);
  }
}
