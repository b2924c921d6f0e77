import type { Refusal } from '@frontrow/contracts';
import type { Show } from '@frontrow/contracts/match';
import type { OrderPaid } from '@frontrow/contracts/order';
import { holdEnded, issueRefused, notOnSale, ticketsIssued, type OrderIssue } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { Transitions } from '@frontrow/state-machine';
import { holdLifecycle, lineLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { EndHolds } from '../holds/end-holds';
import { lockHold } from '../holds/hold-row';
import { Seats } from '../seats/seats';
import type { ShowCopy } from '../shows/show-copy';
import { insertTickets } from '../tickets/ticket-row';
import { lockLines, type LineRow } from './line-row';
import { RetakeSeats } from './retake-seats';

/** Turns a paid order into tickets, or says that it cannot so that the money goes back. There is no third outcome. */
@Injectable()
export class IssueTickets {
  constructor(
    private readonly transitions: Transitions,
    private readonly seats: Seats,
    private readonly endHolds: EndHolds,
    private readonly retaking: RetakeSeats,
  ) {}

  async issue(tx: Transaction, copy: ShowCopy, order: OrderPaid): Promise<void> {
    const { orderId, holdId, showId, lapsedHoldId } = order;
    // The news of a revival can overtake the news of the lapse before it.
    if (lapsedHoldId) await this.endHolds.end(tx, 'release', [lapsedHoldId]);
    const hold = await lockHold(tx, holdId);
    if (hold?.status === 'confirmed') return;
    const lines = (await lockLines(tx, orderId)).filter(({ status }) => status !== 'void');
    if (lines.length === 0) return this.endHolds.end(tx, 'release', [holdId]);

    let refusal = await this.refuseCancelled(tx, showId);
    if (!refusal && hold?.status !== 'attached') {
      refusal = hold ? holdEnded() : await this.retaking.retake(tx, copy, order, lines);
    }
    if (refusal) return this.refuse(tx, order, lines, refusal);

    const expect = lines.length;
    const issue = describe(order, lines);
    await this.transitions.apply(tx, holdLifecycle, 'confirm', { where: { id: holdId }, expect: 1 });
    const events = [ticketsIssued.of(orderId, issue)];
    await this.transitions.apply(tx, lineLifecycle, 'issue', { where: { id: issue.lineIds }, expect, events });
    await insertTickets(tx, lines);
    const seats = lines.map(({ seat }) => seat);
    await this.seats.move(tx, showId, 'sell', seats, { where: { holdId }, expect });
  }

  /** Read under a lock rather than from the cached copy, so that no ticket is issued after a cancellation lands. */
  private async refuseCancelled(tx: Transaction, showId: string): Promise<Refusal | undefined> {
    const sql = 'SELECT snapshot FROM show_copy WHERE id = ? LOCK IN SHARE MODE';
    const row = await tx.row<{ snapshot: Show }>(sql, [showId]);
    return row?.snapshot.status === 'cancelled' ? notOnSale() : undefined;
  }

  private async refuse(tx: Transaction, order: OrderPaid, lines: LineRow[], { code }: Refusal): Promise<void> {
    const issue = describe(order, lines);
    const events = [issueRefused.of(order.orderId, { ...issue, reason: code })];
    await this.transitions.apply(tx, lineLifecycle, 'void', { where: { id: issue.lineIds }, events });
    await this.endHolds.end(tx, 'release', [order.holdId]);
  }
}

function describe({ orderId, accountId, showId }: OrderPaid, lines: LineRow[]): OrderIssue {
  return { orderId, accountId, showId, lineIds: lines.map(({ id }) => id) };
}
