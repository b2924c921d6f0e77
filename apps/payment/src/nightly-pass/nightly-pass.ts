import type { Evidence, NightlyPassState, PassOutcome } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { audit, type AuditOptions, type AuditReport, type Finding as Breach } from '@frontrow/promises';
import { derivedId } from '@frontrow/secrets';
import { HOUR_MS, Job, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { dayOf, startOf } from '../beijing-days';
import { Differences, type Finding } from '../differences/differences';
import { firstAttemptAt } from '../payments/first-attempt';
import { Repairs } from './repairs';

const STARTS_AFTER_MIDNIGHT_MS = 3.5 * HOUR_MS;
const RETRY_MS = 600_000;

/** Checks the promises across the services, repairs what is safe, and leaves the rest to finance as differences. */
@Injectable()
export class NightlyPass {
  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly repairs: Repairs,
    private readonly differences: Differences,
  ) {}

  /** A pass covers all that is stored, so one catches up on any number of missed nights. */
  @Job({ everyMs: 300_000 })
  async schedule(): Promise<void> {
    const night = startOf(dayOf(new Date(Date.now() - STARTS_AFTER_MIDNIGHT_MS)));
    const dueAt = new Date(night.getTime() + STARTS_AFTER_MIDNIGHT_MS);
    if (((await firstAttemptAt(this.database)) ?? dueAt) >= dueAt) return;
    await this.database.run('UPDATE nightly_pass SET dueAt = ? WHERE dueAt IS NULL AND finishedAt < ?', [dueAt, dueAt]);
  }

  async request(): Promise<void> {
    await this.database.run('UPDATE nightly_pass SET dueAt = ?', [new Date()]);
  }

  /** The next try is written first, so a pass that fails or dies is run again later. */
  @Job({ everyMs: 1000 })
  async runIfDue(signal: AbortSignal): Promise<void> {
    const times = [new Date(Date.now() + RETRY_MS), new Date()];
    if (await this.database.run('UPDATE nightly_pass SET dueAt = ? WHERE dueAt <= ?', times))
      await this.run({ signal });
  }

  /** Undefined if another instance is running it. */
  run(options: AuditOptions): Promise<PassOutcome | undefined> {
    return this.database.exclusively('nightly-pass', async () => {
      const first = await audit(this.peers, options);
      const found = await this.repairAndRecord(first);
      const isRepairing = found.some(({ evidence }) => evidence.repair);
      // The second look waits for the events to take effect, and clears what they have put right.
      const last = isRepairing && !options.stopped ? await audit(this.peers, options) : first;
      if (last !== first) await this.repairAndRecord(last, false);

      const still = new Set(last.findings.map(idOf));
      const outcome: PassOutcome = {
        finishedAt: new Date().toISOString(),
        ordersChecked: last.checked.orders,
        repaired: found.filter(({ id, evidence }) => evidence.repair && !still.has(id)).length,
        remaining: still.size,
        complete: last.complete,
      };
      const done = [new Date(outcome.finishedAt), JSON.stringify(outcome)];
      await this.database.run('UPDATE nightly_pass SET dueAt = NULL, finishedAt = ?, outcome = ?', done);
      return outcome;
    });
  }

  async state(): Promise<NightlyPassState> {
    const row = await this.database.row<{ dueAt: Date | null; outcome: string | null }>('SELECT * FROM nightly_pass');
    return { pending: !!row?.dueAt, last: JSON.parse(row?.outcome ?? 'null') as PassOutcome | null };
  }

  private async repairAndRecord({ findings, complete }: AuditReport, repairs: boolean = true): Promise<Finding[]> {
    const found: Finding[] = [];
    for (const breach of findings) found.push(toFinding(breach, repairs ? await this.repairs.attempt(breach) : {}));
    await this.database.transaction((tx) => this.differences.record(tx, 'services', found, complete));
    return found;
  }
}

function idOf(breach: Breach): string {
  return derivedId(JSON.stringify(breach));
}

function toFinding(breach: Breach, repair: Evidence): Finding {
  const { kind, promise, orderId = null, showId = null, ...ids } = breach;
  const evidence = { ...repair, promise, ids };
  return { id: idOf(breach), day: dayOf(new Date()), kind, subject: orderId ?? '', orderId, showId, evidence };
}
