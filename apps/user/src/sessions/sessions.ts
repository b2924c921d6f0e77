import { signInNeeded, type Refusal, type Role } from '@frontrow/contracts';
import type { FanSession, Session } from '@frontrow/contracts/user';
import { Database, type Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { AccessTokens, HOUR_MS, Job, type Caller, type FanCaller } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { ACCESS_TOKEN_TTL_MS, Revocations } from '../policy/revocations';
import { hashSecret, newSecret } from './bearer-secret';

const FAN_IDLE_MS = 30 * 24 * HOUR_MS;
const STAFF_IDLE_MS = 12 * HOUR_MS;
const MOST_SESSIONS = 10;

interface SessionRow {
  id: string;
  ownerId: string;
  /** Null for a fan. A change of roles ends the session, so they never go stale here. */
  roles: string | null;
}

/** A refresh token stays the same for its session's life, so a lost reply or a second tab signs nobody out. */
@Injectable()
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly tokens: AccessTokens,
    private readonly revocations: Revocations,
  ) {}

  async open(tx: Transaction, ownerId: string, roles?: Role[], label?: string): Promise<Session> {
    await this.end(tx, (await this.idsOf(tx, ownerId)).slice(MOST_SESSIONS - 1));
    const row = { id: newId(), ownerId, roles: roles?.join() ?? null };
    const refreshToken = newSecret();
    await tx.run('INSERT INTO session VALUES (?)', [
      [row.id, hashSecret(refreshToken), ownerId, row.roles, idleDeadline(row), label ?? null],
    ]);
    return this.issue(row, refreshToken);
  }

  refresh(refreshToken: string): Promise<Session | Refusal> {
    // The token is signed under the row's lock, so it expires before any revocation of its session does.
    return this.database.transaction(async (tx) => {
      const row = await this.find(tx, refreshToken);
      if (!row) return signInNeeded();
      await tx.run('UPDATE session SET expiresAt = ? WHERE id = ?', [idleDeadline(row), row.id]);
      return this.issue(row, refreshToken);
    });
  }

  signOut(refreshToken: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const row = await this.find(tx, refreshToken);
      if (row) await this.end(tx, [row.id]);
    });
  }

  async list(fan: FanCaller): Promise<FanSession[]> {
    const rows = await this.database.rows<{ id: string; label: string | null; expiresAt: Date }>(
      'SELECT id, label, expiresAt FROM session WHERE ownerId = ? AND expiresAt > ? ORDER BY expiresAt DESC',
      [fan.id, new Date()],
    );
    return rows.map(({ id, label, expiresAt }) => {
      const usedAt = new Date(expiresAt.getTime() - FAN_IDLE_MS).toISOString();
      return { id, label, usedAt, current: id === fan.sessionId };
    });
  }

  /** Does nothing unless the session is this owner's. */
  endOwn(ownerId: string, sessionId: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      if ((await this.idsOf(tx, ownerId)).includes(sessionId)) await this.end(tx, [sessionId]);
    });
  }

  async endAll(tx: Transaction, ownerId: string, sparedId?: string): Promise<void> {
    await this.end(
      tx,
      (await this.idsOf(tx, ownerId)).filter((id) => id !== sparedId),
    );
  }

  async count(ownerId: string): Promise<number> {
    const sql = 'SELECT id FROM session WHERE ownerId = ? AND expiresAt > ?';
    return (await this.database.rows(sql, [ownerId, new Date()])).length;
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    return this.database.prune('session', 'expiresAt < ?', [new Date()]);
  }

  private find(tx: Transaction, refreshToken: string): Promise<SessionRow | undefined> {
    return tx.row('SELECT id, ownerId, roles FROM session WHERE secretHash = ? AND expiresAt > ? FOR UPDATE', [
      hashSecret(refreshToken),
      new Date(),
    ]);
  }

  /** The most recently used first. */
  private async idsOf(tx: Transaction, ownerId: string): Promise<string[]> {
    const sql = 'SELECT id FROM session WHERE ownerId = ? ORDER BY expiresAt DESC';
    return (await tx.rows<{ id: string }>(sql, [ownerId])).map(({ id }) => id);
  }

  private async end(tx: Transaction, ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await tx.run('DELETE FROM session WHERE id IN (?)', [ids]);
    await this.revocations.add(tx, ids);
  }

  private issue({ id: sessionId, ownerId: id, roles }: SessionRow, refreshToken: string): Session {
    const caller: Caller =
      roles === null
        ? { kind: 'fan', id, sessionId }
        : { kind: 'staff', id, sessionId, roles: roles.split(',') as Role[] };
    const expiresAt = new Date(Date.now() + ACCESS_TOKEN_TTL_MS);
    return { accessToken: this.tokens.sign(caller, expiresAt), accessExpiresAt: expiresAt.toISOString(), refreshToken };
  }
}

function idleDeadline({ roles }: SessionRow): Date {
  return new Date(Date.now() + (roles === null ? FAN_IDLE_MS : STAFF_IDLE_MS));
}
