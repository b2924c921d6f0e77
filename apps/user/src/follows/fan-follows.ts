import { ID_PATTERN, notFound, type Refusal } from '@frontrow/contracts';
import { matchAlerts, MOST_FOLLOWS, tooManyFollows } from '@frontrow/contracts/user';
import type { FollowerQuery, Followers, Follows, MatchAlerts } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { Pushes } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

const DEFAULT_ALERTS: MatchAlerts = { matchStarted: true, gameWon: false };
const PAGE = 1000;

/** Each change names one thing, so that two devices never undo each other's. */
@Injectable()
export class FanFollows {
  constructor(
    private readonly database: Database,
    private readonly pushes: Pushes,
  ) {}

  async read(accountId: string): Promise<Follows> {
    const sql = 'SELECT subjectId FROM follow WHERE accountId = ?';
    const follows = await this.database.rows<{ subjectId: string }>(sql, [accountId]);
    const switches = await this.database.rows<{ alert: string; wanted: number }>(
      'SELECT alert, wanted FROM alert_switch WHERE accountId = ?',
      [accountId],
    );
    return {
      subjectIds: follows.map(({ subjectId }) => subjectId),
      alerts: { ...DEFAULT_ALERTS, ...Object.fromEntries(switches.map(({ alert, wanted }) => [alert, wanted > 0])) },
    };
  }

  async follow(accountId: string, subjectId: string, wanted: boolean): Promise<Follows | Refusal> {
    if (!ID_PATTERN.test(subjectId)) return notFound();
    if (wanted && (await this.read(accountId)).subjectIds.length >= MOST_FOLLOWS) return tooManyFollows();
    const sql = wanted
      ? 'INSERT IGNORE INTO follow VALUES (?, ?)'
      : 'DELETE FROM follow WHERE accountId = ? AND subjectId = ?';
    await this.database.run(sql, [accountId, subjectId]);
    return this.share(accountId);
  }

  async switchAlert(accountId: string, alert: string, wanted: boolean): Promise<Follows | Refusal> {
    if (!matchAlerts.some((known) => known === alert)) return notFound();
    const sql = 'INSERT INTO alert_switch VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE wanted = VALUES(wanted)';
    await this.database.run(sql, [accountId, alert, wanted]);
    return this.share(accountId);
  }

  async followers({ subjectIds, alert, after = '' }: FollowerQuery): Promise<Followers> {
    // One range of the index for each subject, so that a page costs the same however many follow.
    const range = '(SELECT accountId FROM follow WHERE subjectId = ? AND accountId > ? ORDER BY accountId LIMIT ?)';
    const rows = await this.database.rows<{ accountId: string; wanted: number | null }>(
      `SELECT fans.accountId, wanted FROM (${subjectIds.map(() => range).join(' UNION ')}) AS fans
       LEFT JOIN alert_switch ON alert_switch.accountId = fans.accountId AND alert = ?
       ORDER BY fans.accountId LIMIT ?`,
      [...subjectIds.flatMap((id) => [id, after, PAGE]), alert, PAGE],
    );
    return {
      accountIds: rows.filter(({ wanted }) => wanted ?? DEFAULT_ALERTS[alert]).map(({ accountId }) => accountId),
      next: rows[PAGE - 1]?.accountId ?? null,
    };
  }

  private share(accountId: string): Promise<Follows> {
    this.pushes.nudge('follows', [accountId]);
    return this.read(accountId);
  }
}
