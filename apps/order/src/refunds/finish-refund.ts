import type { Refusal } from '@frontrow/contracts';
import { ticketUsed, voidLines } from '@frontrow/contracts/ticket';
import { Database, duePages, isOutage, type DueRow } from '@frontrow/database';
import { Job, Log, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { lockOrder } from '../orders/order-row';
import { LineRefundRow } from './line-refund-row';
import { RefundRequests } from './refund-requests';

/** Has `ticket` void the lines, and only then asks for the money. Each step can be repeated by anyone. */
@Injectable()
export class FinishRefund {
  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly requests: RefundRequests,
    private readonly log: Log,
  ) {}

  async run({ id, orderId, showId, reason, shares, expiresAt }: LineRefundRow): Promise<Refusal | undefined> {
    if (!expiresAt) return undefined;
    const body = { showId, lineIds: shares.map(({ lineId }) => lineId), unlessTransferred: reason === 'fan' };
    const { usedLineIds } = await this.peers.expect(voidLines, { params: { voidingId: id }, body, key: id });

    await this.database.transaction(async (tx) => {
      const order = await lockOrder(tx, orderId);
      if (usedLineIds.length > 0) {
        await tx.manager.delete(LineRefundRow, id);
        await tx.run('DELETE FROM refunded_attendee WHERE refundId = ?', [id]);
      } else if (await tx.run('UPDATE line_refund SET expiresAt = NULL WHERE id = ? AND expiresAt IS NOT NULL', [id])) {
        await this.requests.refundLines(tx, order, reason === 'staff' ? 'staff' : 'fan', shares);
      }
    });
    return usedLineIds.length > 0 ? ticketUsed({ subjects: usedLineIds }) : undefined;
  }

  @Job({ everyMs: 1000 })
  async finishAbandoned(): Promise<void> {
    const query = 'SELECT * FROM line_refund WHERE expiresAt IS NOT NULL';
    for await (const due of duePages<LineRefundRow & DueRow>(this.database, query, new Date(), 100)) {
      for (const refund of due) {
        await this.run(refund).catch((error: unknown) => {
          if (isOutage(error)) throw error;
          this.log.error('Could not finish a refund', { orderId: refund.orderId, error });
        });
      }
    }
  }
}
