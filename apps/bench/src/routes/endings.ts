import { randomInt } from 'node:crypto';
import { cancelShow } from '@frontrow/contracts/match';
import { importFapiaoNumbers } from '@frontrow/contracts/order';
import { eventually } from '@frontrow/e2e/support/eventually';
import type { Arena } from '../runner/arena';
import type { History } from '../runner/history';
import type { Costs } from './costs';

const DEADLINE_MS = 900_000;

/** The work that touches every order of a sold-out show. It spoils the show for any other timing. */
export class Endings {
  constructor(
    private readonly arena: Arena,
    private readonly history: History,
    private readonly showId: string,
    private readonly costs: Costs,
  ) {}

  async importFapiao(): Promise<void> {
    const { arena, history, showId } = this;
    const orders = `${history.table('order', 'orders')} WHERE showId = ?`;
    await history.database.run(
      `INSERT INTO ${history.table('order', 'fapiao')} (id, orderId, showTitle, status, amountFen, sealedDetails, requestedAt)
       SELECT id, id, '{}', 'requested', 100, '', NOW(3) FROM ${orders}`,
      [showId],
    );
    const requests = await history.database.rows<{ id: string }>(`SELECT id FROM ${orders}`, [showId]);
    const first = randomInt(1e10, 9e10);
    const body = Buffer.from(
      ['申请编号,发票号码', ...requests.map(({ id }, index) => `${id},27312000${first + index}1`)].join('\n'),
    );
    const { recorded } = await this.costs.measure(arena, 'importFapiaoNumbers', () =>
      arena.admin.expect(importFapiaoNumbers, { body, deadlineMs: DEADLINE_MS }),
    );
    if (recorded !== requests.length) throw new Error(`${recorded} of ${requests.length} fapiao were recorded.`);
  }

  /** `runJobs` must have the job that erases run soon. The time counts from its first change. */
  async eraseDocuments(runJobs: () => Promise<void>): Promise<void> {
    const { arena, history, showId } = this;
    await history.database.run(
      `UPDATE ${history.table('ticket', 'show_copy')}
       SET snapshot = JSON_SET(snapshot, '$.endsAt', '2020-01-01T00:00:00.000Z') WHERE id = ?`,
      [showId],
    );
    const last = await history.database.row<{ id: string }>(
      `SELECT id FROM ${history.table('order', 'orders')} WHERE showId = ? ORDER BY createdAt DESC, id DESC LIMIT 1`,
      [showId],
    );
    await runJobs();
    await this.until(
      `SELECT documentHash = id FROM ${history.table('ticket', 'line')} WHERE showId = ? ORDER BY id LIMIT 1`,
    );
    await this.costs.measure(arena, 'Erasing documents', () =>
      this.until(
        `SELECT MAX(documentHash) IS NULL FROM ${history.table('order', 'order_line')} WHERE orderId = ?`,
        last?.id,
      ),
    );
  }

  /** The channels then take the refunds at their own pace. */
  async cancel(): Promise<void> {
    const { arena, history, showId } = this;
    await this.costs.measure(arena, 'cancelShow, until every refund is asked for', async () => {
      await arena.admin.expect(cancelShow, { params: { showId } });
      await this.until(
        `NOT EXISTS (SELECT 1 FROM ${history.table('order', 'orders')} WHERE showId = ? AND isWoundUp = FALSE)`,
      );
    });
  }

  private until(condition: string, id: string = this.showId): Promise<void> {
    return eventually(async () => {
      const row = await this.history.database.row<{ holds: number }>(`SELECT (${condition}) AS holds`, [id]);
      if (!row?.holds) throw new Error(`It is not yet so: ${condition}`);
    }, DEADLINE_MS);
  }
}
