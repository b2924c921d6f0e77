import { keyReused, Refusal, type Problem } from '@frontrow/contracts';
import type { GuestCounts } from '@frontrow/contracts/order';
import { issueComps, type CompBatch } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Job, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { CompOrders } from './comp-orders';

type Answer = GuestCounts | Problem;

interface BatchRow {
  id: string;
  fingerprint: string;
  sealedBatch: string;
  answer: Answer | null;
}

export const BATCH_DEADLINE_MS = 60_000;
const RETRY_AFTER_MS = 10_000;

/**
 * Stores a batch, has `ticket` decide it, then stores its orders. `ticket` decides once and repeats its outcome,
 * so whoever finds a batch unfinished after a crash can finish it.
 */
@Injectable()
export class CompBatches {
  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly orders: CompOrders,
    private readonly keyring: Keyring,
  ) {}

  async issue(id: string, batch: CompBatch): Promise<GuestCounts | Refusal> {
    const json = JSON.stringify(batch);
    const fingerprint = this.keyring.hash('idempotency', json);
    await this.database.run('INSERT IGNORE INTO comp_batch VALUES (?)', [
      [id, fingerprint, this.keyring.seal(json), new Date(Date.now() + RETRY_AFTER_MS), null],
    ]);
    const stored = await this.database.row<BatchRow>('SELECT fingerprint, answer FROM comp_batch WHERE id = ?', [id]);
    if (stored?.fingerprint !== fingerprint) return keyReused();
    const answer = stored.answer ?? (await this.finish(id, batch));
    return 'code' in answer ? new Refusal(answer) : answer;
  }

  @Job({ everyMs: 2000 })
  async finishInterrupted(): Promise<void> {
    const sql = 'SELECT id, sealedBatch FROM comp_batch WHERE retryAt <= ? ORDER BY retryAt LIMIT 1';
    for (let row; (row = await this.database.row<BatchRow>(sql, [new Date()]));) {
      // Put off first, so that one that keeps failing cannot starve the rest.
      const retryAt = new Date(Date.now() + RETRY_AFTER_MS);
      await this.database.run('UPDATE comp_batch SET retryAt = ? WHERE id = ? AND answer IS NULL', [retryAt, row.id]);
      await this.finish(row.id, JSON.parse(this.keyring.open(row.sealedBatch)) as CompBatch);
    }
  }

  private async finish(id: string, batch: CompBatch): Promise<Answer> {
    const input = { params: { batchId: id }, body: batch, key: id, deadlineMs: BATCH_DEADLINE_MS };
    const { issued, problem } = await this.peers.expect(issueComps, input);
    const answer = issued ? { added: issued.seated.length, known: issued.known } : (problem as Problem);
    await this.database.transaction(async (tx) => {
      const isFirst = await tx.run(
        'UPDATE comp_batch SET answer = ?, sealedBatch = NULL, retryAt = NULL WHERE id = ? AND answer IS NULL',
        [JSON.stringify(answer), id],
      );
      if (isFirst && issued) await this.orders.store(tx, id, batch, issued);
    });
    return answer;
  }
}
