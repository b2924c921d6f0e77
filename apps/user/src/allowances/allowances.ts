import { tooManyRequests, type Refusal, type RefusalKind } from '@frontrow/contracts';
import { Database, type Sql, type Transaction } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

export interface Allowance {
  /** What is counted, and for whom. Only its hash is stored. */
  key: string;
  most: number;
  windowMs: number;
  refusal?: RefusalKind;
}

/** Limits on guessing and sending. Unlike `RateLimits` they are exact, and outlive a restart or an emptied Redis. */
@Injectable()
export class Allowances {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  /** Uses one, or refuses. Simultaneous takers queue on the row until the transaction ends. */
  async take(
    tx: Transaction,
    { key, most, windowMs, refusal = tooManyRequests }: Allowance,
  ): Promise<Refusal | undefined> {
    const now = new Date();
    const nextReset = new Date(now.getTime() + windowMs);
    await tx.run(
      `INSERT INTO allowance VALUES (?, 1, ?)
       ON DUPLICATE KEY UPDATE used = IF(resetsAt > ?, used + 1, 1), resetsAt = IF(resetsAt > ?, resetsAt, ?)`,
      [this.idOf(key), nextReset, now, now, nextReset],
    );
    const spent = await tx.row<{ resetsAt: Date }>('SELECT resetsAt FROM allowance WHERE id = ? AND used > ?', [
      this.idOf(key),
      most,
    ]);
    return spent && refusal({ retryAfterSeconds: Math.ceil((spent.resetsAt.getTime() - now.getTime()) / 1000) });
  }

  async giveBack({ key }: Allowance): Promise<void> {
    await this.database.run('UPDATE allowance SET used = used - 1 WHERE id = ? AND used > 0', [this.idOf(key)]);
  }

  async reset(sql: Sql, { key }: Allowance): Promise<void> {
    await sql.run('DELETE FROM allowance WHERE id = ?', [this.idOf(key)]);
  }

  @Job({ everyMs: 600_000 })
  prune(): Promise<void> {
    return this.database.prune('allowance', 'resetsAt < ?', [new Date()]);
  }

  private idOf(key: string): string {
    return this.keyring.hash('allowance', key);
  }
}
