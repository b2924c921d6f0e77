import { Refusal, type RouteSpec } from '@frontrow/contracts';
import { fileAuditRecords, type AuditRecord } from '@frontrow/contracts/user';
import { Database, migration } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { Job } from '../jobs';
import { Log } from '../log';
import { Peers } from '../peers';
import { describeRequest, withAnswer, type AuditedRequest } from './describe-request';

/** Longer than any request takes. */
const GIVE_UP_AFTER_MS = 180_000;
const BATCH = 200;

export const auditTrailTable = migration('AuditTrail', 1, [
  `CREATE TABLE IF NOT EXISTS audit_trail (
    id CHAR(24) PRIMARY KEY,
    record TEXT NOT NULL,
    dueAt DATETIME(3) NOT NULL,
    KEY (dueAt)
  )`,
]);

/**
 * This app's audit records, on their way to the log in `user`.
 * A handler may commit many times and in other apps, so no one transaction can hold its record. The record is
 * committed first instead: whatever crashes, nothing is changed or shown without one.
 */
@Injectable()
export class AuditTrail {
  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly log: Log,
  ) {}

  async around(route: RouteSpec, request: AuditedRequest, handle: () => unknown): Promise<unknown> {
    const record = describeRequest(route, request);
    await this.keep(record, GIVE_UP_AFTER_MS);
    try {
      const answer = await handle();
      if (!(answer instanceof Refusal)) await this.settle(this.keep(withAnswer(record, route, answer)));
      else if (answer.problem.status >= 500) await this.settle(this.keep(record));
      else await this.settle(this.database.run('DELETE FROM audit_trail WHERE id = ?', [record.id]));
      return answer;
    } catch (error) {
      await this.settle(this.keep(record));
      throw error;
    }
  }

  @Job({ everyMs: 1000 })
  async file(): Promise<void> {
    for (let filed = BATCH; filed === BATCH;) {
      const now = new Date();
      const rows = await this.database.rows<{ record: string }>(
        'SELECT record FROM audit_trail WHERE dueAt < ? ORDER BY dueAt LIMIT ?',
        [now, BATCH],
      );
      if (rows.length === 0) return;
      const records = rows.map(({ record }) => JSON.parse(record) as AuditRecord);
      await this.peers.expect(fileAuditRecords, { body: { records } });
      // A record that was settled meanwhile has a later `dueAt`, and is filed again.
      await this.database.run('DELETE FROM audit_trail WHERE id IN (?) AND dueAt < ?', [
        records.map(({ id }) => id),
        now,
      ]);
      filed = rows.length;
    }
  }

  private keep(record: AuditRecord, dueInMs: number = 0): Promise<number> {
    return this.database.run(
      `INSERT INTO audit_trail VALUES (?, ?, ?)
       ON DUPLICATE KEY UPDATE record = VALUES(record), dueAt = VALUES(dueAt)`,
      [record.id, JSON.stringify(record), new Date(Date.now() + dueInMs)],
    );
  }

  /** The caller is still owed the handler's answer. The first record stands, with its outcome unknown. */
  private async settle(write: Promise<unknown>): Promise<void> {
    await write.catch((error: unknown) => this.log.warn('An audit record could not be settled', { error }));
  }
}
