import { keyReused, Refusal } from '@frontrow/contracts';
import { Database, migration, orRaceLost, type Transaction } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import type { IncomingHttpHeaders } from 'node:http';
import { Job } from '../jobs';

const KEPT_FOR_MS = 48 * 3_600_000;

export const idempotencyTable = migration('Idempotency', 1, [
  `CREATE TABLE IF NOT EXISTS idempotency_record (
    id CHAR(32) PRIMARY KEY,
    fingerprint CHAR(32) NOT NULL,
    sealedReply MEDIUMTEXT NULL,
    createdAt DATETIME(3) NOT NULL,
    KEY (createdAt)
  )`,
]);

interface KeyedCall {
  caller: { id: string };
  url: string;
  headers: IncomingHttpHeaders;
  body: unknown;
}

/** A request without a key is unlike any other. */
export function idempotencyKey({ headers }: Pick<KeyedCall, 'headers'>): string {
  return (headers['idempotency-key'] as string | undefined) || newId();
}

@Injectable()
export class Idempotency {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  /** Runs `work` in a transaction that also stores its answer. A repeat gets that answer; a refusal is not kept. */
  once<Reply>(call: KeyedCall, work: (tx: Transaction) => Promise<Reply | Refusal>): Promise<Reply | Refusal> {
    const id = this.keyring.hash('idempotency', `${call.caller.id}\n${call.url}\n${idempotencyKey(call)}`);
    const input = Buffer.isBuffer(call.body) ? call.body.toString('latin1') : JSON.stringify(call.body ?? null);
    const fingerprint = this.keyring.hash('idempotency', input);

    return this.database.transaction(async (tx) => {
      const first = await tx.row<{ fingerprint: string; sealedReply: string }>(
        'SELECT fingerprint, sealedReply FROM idempotency_record WHERE id = ?',
        [id],
      );
      if (first && first.fingerprint !== fingerprint) return keyReused();
      if (first) return (JSON.parse(this.keyring.open(first.sealedReply)) as { reply: Reply }).reply;

      // Inserted before the work, so that a simultaneous repeat waits here for our outcome.
      await orRaceLost(tx.run('INSERT INTO idempotency_record VALUES (?, ?, NULL, ?)', [id, fingerprint, new Date()]));
      const reply = await work(tx);
      if (reply instanceof Refusal) return reply;
      const sealed = this.keyring.seal(JSON.stringify({ reply }));
      await tx.run('UPDATE idempotency_record SET sealedReply = ? WHERE id = ?', [sealed, id]);
      return reply;
    });
  }

  @Job({ everyMs: 600_000 })
  prune(): Promise<void> {
    return this.database.prune('idempotency_record', 'createdAt < ?', [new Date(Date.now() - KEPT_FOR_MS)]);
  }
}
