import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Database, isOutage } from '@frontrow/database';
import { HOUR_MS, Job, Log } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { addDays, dayOf } from '../beijing-days';
import type { PaymentChannel } from '../channels';
import { PaymentChannels } from '../channels/payment-channels';
import { firstAttemptAt } from '../payments/first-attempt';
import { ReconcileStatement } from './reconcile-statement';

/** WeChat Pay's statement is ready at 10:00, and Alipay's an hour earlier. */
const READY_AFTER_MS = 10.25 * HOUR_MS;
/** As long as WeChat Pay keeps them. */
const CATCH_UP_DAYS = 90;
const RETRY_MS = 15 * 60_000;

/** Downloads each day's statements when they are due, and goes on trying until each has been reconciled. */
@Injectable()
export class FetchStatements {
  constructor(
    private readonly database: Database,
    private readonly channels: PaymentChannels,
    private readonly reconcile: ReconcileStatement,
    private readonly log: Log,
  ) {}

  /** Every day since the first attempt to pay gets its row, so days missed while we were down are caught up. */
  @Job({ everyMs: 300_000 })
  async schedule(): Promise<void> {
    const first = await firstAttemptAt(this.database);
    if (!first) return;
    const now = new Date();
    const today = dayOf(new Date(now.getTime() - READY_AFTER_MS));
    const rows = Array.from({ length: CATCH_UP_DAYS }, (_, back) => addDays(today, -1 - back))
      .filter((day) => day >= dayOf(first))
      .flatMap((day) => this.channels.all.map(({ name }) => [name, day, now]));
    if (rows.length > 0) await this.database.run('INSERT IGNORE INTO statement (channel, day, dueAt) VALUES ?', [rows]);
  }

  async request(day: string): Promise<void> {
    const now = new Date();
    for (const { name } of this.channels.all) {
      await this.database.run(
        'INSERT INTO statement (channel, day, dueAt) VALUES (?) ON DUPLICATE KEY UPDATE dueAt = ?, problem = NULL',
        [[name, day, now], now],
      );
    }
  }

  @Job({ everyMs: 1000 })
  async run(signal: AbortSignal): Promise<void> {
    for (const channel of this.channels.all) {
      const findDue = (): Promise<{ day: string } | undefined> =>
        this.database.row('SELECT day FROM statement WHERE channel = ? AND dueAt <= ? ORDER BY day LIMIT 1', [
          channel.name,
          new Date(),
        ]);
      if (!(await findDue())) continue;
      await this.reconcile.inTurn(channel.name, 0, async () => {
        for (let due; !signal.aborted && (due = await findDue());) await this.fetch(channel, due.day, signal);
      });
    }
  }

  /** Call it `inTurn`. What goes wrong is noted on the day, which is then tried again later. */
  async fetch(channel: PaymentChannel, day: string, signal?: AbortSignal): Promise<void> {
    const problem = await this.download(channel, day, signal).catch((error: Error) => {
      if (signal?.aborted || isOutage(error)) throw error;
      this.log.warn('A statement could not be reconciled', { channel: channel.name, day, error });
      return error.message;
    });
    if (problem === undefined) return;
    const outcome = [new Date(Date.now() + RETRY_MS), problem.slice(0, 500)];
    await this.database.run(
      'INSERT INTO statement (channel, day, dueAt, problem) VALUES (?) ON DUPLICATE KEY UPDATE dueAt = ?, problem = ?',
      [[channel.name, day, ...outcome], ...outcome],
    );
  }

  /** Returns what stood in the way, if anything. The file goes to disk, since a zip is read from its end. */
  private async download(channel: PaymentChannel, day: string, signal?: AbortSignal): Promise<string | undefined> {
    const folder = await mkdtemp(join(tmpdir(), 'frontrow-statement-'));
    try {
      const file = join(folder, 'statement');
      const result = await channel.downloadStatement(day);
      if (result.status === 'not-yet') return 'NOT_READY';
      if (result.status === 'unknown') return result.reason;
      if (result.status === 'ready') await pipeline(result.content, createWriteStream(file), { signal });
      const reading = { file: result.status === 'ready' ? file : undefined, uploaded: false, signal };
      await this.reconcile.run({ channel: channel.name, day }, reading);
      return undefined;
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}
