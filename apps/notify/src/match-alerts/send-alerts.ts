import { listFollowers } from '@frontrow/contracts/user';
import { Database, type Transaction } from '@frontrow/database';
import { DAY_MS, HOUR_MS, Job, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Notices } from '../notices/notices';
import type { Alert } from './alerts-in';

const NEWS_FOR_MS = 30 * 60_000;
const REMEMBERED_FOR_MS = 7 * DAY_MS;

interface AlertRow {
  alert: string;
  /** The last follower told: empty at first, and null when all are. */
  toldUpTo: string;
  staleAt: Date;
}

/** Tells followers a page at a time, each page in the transaction that moves the alert's cursor. */
@Injectable()
export class SendAlerts {
  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly notices: Notices,
  ) {}

  async start(tx: Transaction, alert: Alert, happenedAt: number): Promise<void> {
    const row = [alert.id, JSON.stringify(alert), '', new Date(happenedAt + NEWS_FOR_MS)];
    await tx.run('INSERT IGNORE INTO match_alert VALUES (?)', [row]);
  }

  @Job({ everyMs: 1000 })
  async send(signal: AbortSignal): Promise<void> {
    const sql = 'SELECT * FROM match_alert WHERE staleAt > ? AND toldUpTo IS NOT NULL ORDER BY staleAt LIMIT 1';
    while (!signal.aborted) {
      const row = await this.database.row<AlertRow>(sql, [new Date()]);
      if (!row) return;
      await this.tellPage(row);
    }
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    return this.database.prune('match_alert', 'staleAt < ?', [new Date(Date.now() - REMEMBERED_FOR_MS)]);
  }

  private async tellPage({ alert, toldUpTo, staleAt }: AlertRow): Promise<void> {
    const { id, audience, content } = JSON.parse(alert) as Alert;
    const query = { ...audience, after: toldUpTo || undefined };
    const { accountIds, next } = await this.peers.expect(listFollowers, { query });
    await this.database.transaction(async (tx) => {
      const sql = 'UPDATE match_alert SET toldUpTo = ? WHERE id = ? AND toldUpTo = ?';
      // As a broadcast, so that it waits behind news of fans' own orders.
      const options = { staleAt, broadcastId: id };
      if (await tx.run(sql, [next, id, toldUpTo]))
        await this.notices.tellEach(tx, [{ ...content, accountIds }], options);
    });
  }
}
