import { Database, type Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { HOUR_MS, Job, Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Restrictions } from './restrictions';

const COUNTED_FOR_MS = 2 * HOUR_MS;

/** Rests an account that keeps seats from others without paying. Its count then starts again. */
@Injectable()
export class CoolOff {
  constructor(
    private readonly database: Database,
    private readonly restrictions: Restrictions,
    private readonly policy: Policy,
  ) {}

  async countUnpaid(tx: Transaction, accountIds: string[], endedAt: Date): Promise<void> {
    const { unpaidHoldsBeforeCoolingOff, coolingOffMs } = this.policy.settings;
    await tx.run('INSERT INTO unpaid_hold VALUES ?', [accountIds.map((accountId) => [newId(), accountId, endedAt])]);
    const over = await tx.rows<{ accountId: string }>(
      'SELECT accountId FROM unpaid_hold WHERE accountId IN (?) AND endedAt > ? GROUP BY accountId HAVING COUNT(*) >= ?',
      [accountIds, countedSince(), unpaidHoldsBeforeCoolingOff],
    );
    if (over.length === 0) return;
    const resting = over.map(({ accountId }) => accountId);
    await tx.run('DELETE FROM unpaid_hold WHERE accountId IN (?)', [resting]);
    const cause = { kind: 'cooling_off', subjectKind: 'account', reason: 'unpaid_holds' } as const;
    const added = resting.map((subject) => ({ ...cause, subject }));
    await this.restrictions.add(tx, added, coolingOffMs);
  }

  @Job({ everyMs: 600_000 })
  prune(): Promise<void> {
    return this.database.prune('unpaid_hold', 'endedAt < ?', [countedSince()]);
  }
}

function countedSince(): Date {
  return new Date(Date.now() - COUNTED_FOR_MS);
}
