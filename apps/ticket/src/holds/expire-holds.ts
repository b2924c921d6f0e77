import { Database, duePages, type DueRow } from '@frontrow/database';
import { Job } from '@frontrow/service';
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
