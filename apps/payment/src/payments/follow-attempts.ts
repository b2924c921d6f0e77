import { Database } from '@frontrow/database';
import { backOff, DAY_MS, HOUR_MS, Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { AskChannel } from './ask-channel';
import { ATTEMPT_COLUMNS, type Attempt } from './payment.entity';

export const FIRST_ASK_MS = 5000;
/** Keeps `paid-is-served` when a callback is lost. */
const LONGEST_GAP_MS = 30_000;
const FOLLOW_CLOSED_FOR_MS = HOUR_MS;
const BATCH = 50;

/** Neither channel promises its callback, so attempts are asked about until well after they have ended. */
@Injectable()
export class FollowAttempts {
  constructor(
    private readonly database: Database,
    private readonly askChannel: AskChannel,
  ) {}

  @Job({ everyMs: 1000 })
  async run(signal: AbortSignal): Promise<void> {
    for (let due = await this.takeDue(); due.length > 0; due = await this.takeDue()) {
      await Promise.all(due.map((attempt) => this.ask(attempt)));
      if (due.length < BATCH || signal.aborted) return;
    }
  }

  private ask(attempt: Attempt): Promise<unknown> {
    const isOverdue = attempt.status === 'started' && attempt.expiresAt < new Date();
    return isOverdue ? this.askChannel.settle(attempt) : this.askChannel.query(attempt);
  }

  /** The next time is written first, so that instances share the work and a crash skips one question at most. */
  private takeDue(): Promise<Attempt[]> {
    return this.database.transaction(async (tx) => {
      const due = await tx.rows<Attempt>(
        `SELECT ${ATTEMPT_COLUMNS} FROM payment WHERE askAt <= ? ORDER BY askAt LIMIT ? FOR UPDATE SKIP LOCKED`,
        [new Date(), BATCH],
      );
      if (due.length === 0) return due;
      await tx.run(`UPDATE payment SET askAt = CASE id ${'WHEN ? THEN ? '.repeat(due.length)} END WHERE id IN (?)`, [
        ...due.flatMap((attempt) => [attempt.id, nextAskAt(attempt)]),
        due.map(({ id }) => id),
      ]);
      return due;
    });
  }
}

/** Null once it is left to the day's statement. */
function nextAskAt({ status, createdAt, expiresAt }: Attempt): Date | null {
  const overdueMs = Date.now() - expiresAt.getTime();
  if (overdueMs < 0) return backOff(createdAt, FIRST_ASK_MS, LONGEST_GAP_MS);
  if (status === 'started') return overdueMs < DAY_MS ? backOff(expiresAt, FIRST_ASK_MS, LONGEST_GAP_MS) : null;
  return overdueMs < FOLLOW_CLOSED_FOR_MS ? backOff(expiresAt, FIRST_ASK_MS, FOLLOW_CLOSED_FOR_MS) : null;
}
