import { Database, duePages, type DueRow } from '@frontrow/database';
import { DAY_MS, Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { EndHolds } from './end-holds';

/** `order` ends its own holds by message. It is asked only about those that it seems to have missed. */
const ASK_ORDER_AFTER_MS = 2000;

@Injectable()
export class ExpireHolds {
  constructor(
    private readonly database: Database,
    private readonly endHolds: EndHolds,
  ) {}

  @Job({ everyMs: 500 })
  async expireOpen(): Promise<void> {
    const open = "SELECT id, expiresAt FROM hold WHERE status = 'open'";
    for await (const holds of duePages(this.database, open, new Date(), 500)) {
      const holdIds = holds.map(({ id }) => id);
      await this.database.transaction((tx) => this.endHolds.end(tx, 'expire', holdIds));
    }
  }

  /**
   * A hold is the record of its idempotency key, so it outlives any retry. One that led to an order stays for good,
   * because a late payment looks for it. The lower bound spares reading those again and again.
   */
  @Job({ everyMs: 600_000 })
  prune(): Promise<void> {
    const ended = "status IN ('released', 'expired') AND orderId IS NULL AND expiresAt BETWEEN ? AND ?";
    return this.database.prune(
      'hold',
      ended,
      [60, 2].map((days) => new Date(Date.now() - days * DAY_MS)),
    );
  }

  @Job({ everyMs: 1000 })
  async askAboutOverdue(signal?: AbortSignal): Promise<void> {
    const attached = "SELECT id, expiresAt, orderId FROM hold WHERE status = 'attached'";
    const dueBy = new Date(Date.now() - ASK_ORDER_AFTER_MS);
    for await (const holds of duePages<DueRow & { orderId: string }>(this.database, attached, dueBy, 8)) {
      if (signal?.aborted) return;
      await Promise.all(holds.map(({ id, orderId }) => this.endHolds.releaseIfLapsed(id, orderId)));
    }
  }
}
