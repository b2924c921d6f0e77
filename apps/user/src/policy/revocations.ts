import type { Revocation } from '@frontrow/contracts/user';
import { Database, type Transaction } from '@frontrow/database';
import { Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

export const ACCESS_TOKEN_TTL_MS = 10 * 60_000;
/** A revocation is stamped before it commits, and by any instance's clock, so each read looks back this far. */
const OVERLAP_MS = 15_000;

/** Sessions that have ended while an access token of theirs may still be in someone's hands. */
@Injectable()
export class Revocations {
  constructor(private readonly database: Database) {}

  /** `ttlMs` is the longest that one of their tokens may still be valid. */
  async add(tx: Transaction, sessionIds: string[], ttlMs: number = ACCESS_TOKEN_TTL_MS): Promise<void> {
    if (sessionIds.length === 0) return;
    const now = new Date();
    const until = new Date(now.getTime() + ttlMs + OVERLAP_MS);
    await tx.run('INSERT IGNORE INTO revocation VALUES ?', [sessionIds.map((id) => [id, now, until])]);
  }

  async since(cursor: string | undefined): Promise<Revocation[]> {
    const rows = await this.database.rows<{ sessionId: string; until: Date }>(
      'SELECT sessionId, until FROM revocation WHERE revokedAt > ?',
      [new Date(cursor ? Date.parse(cursor) - OVERLAP_MS : 0)],
    );
    return rows.map(({ sessionId, until }) => ({ sessionId, until: until.toISOString() }));
  }

  @Job({ everyMs: 60_000 })
  prune(): Promise<void> {
    return this.database.prune('revocation', 'until < ?', [new Date()]);
  }
}
