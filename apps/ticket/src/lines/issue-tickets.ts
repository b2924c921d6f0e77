import type { Refusal } from '@frontrow/contracts';
import type { Show } from '@frontrow/contracts/match';
import type { OrderPaid } from '@frontrow/contracts/order';
import { holdEnded, issueRefused, notOnSale, ticketsIssued, type OrderIssue } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { Transitions } from '@frontrow/state-machine';
import { holdLifecycle, lineLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { EndHolds } from '../holds/end-holds';
import { lockHolds } from '../holds/hold-row';
import { Seats } from '../seats/seats';
import type { ShowCopy } from '../shows/show-copy';
import { insertTickets } from '../tickets/ticket-row';
import { lockLines, type LineRow } from './line-row';
import { RetakeSeats } from './retake-seats';

export interface PaidOrder {
  order: OrderPaid;
  copy: ShowCopy;
}

interface Issue {
  order: OrderPaid;
  lines: LineRow[];
}

/** Turns a paid order into tickets, or says that it cannot so that the money goes back. There is no third outcome. */
@Injectable()
export class IssueTickets {
  constructor(
    private readonly transitions: Transitions,
    private readonly seats: Seats,
    private readonly endHolds: EndHolds,
    private readonly retaking: RetakeSeats,
  ) {}

  async issue(tx: Transaction, payments: PaidOrder[]): Promise<void> {
    const orders = payments.map(({ order }) => order);
    // The news of a revival can overtake the news of the lapse before it.
    const lapsed = orders.flatMap(({ lapsedHoldId }) => lapsedHoldId ?? []);
    if (lapsed.length > 0) await this.endHolds.end(tx, 'release', lapsed);
    const holds = await lockHolds(
      tx,
      orders.map(({ holdId }) => holdId),
    );
    const allLines = await lockLines(
      tx,
      orders.map(({ orderId }) => orderId),
    );

    for (const copy of new Map(payments.map(({ copy }) => [copy.id, copy])).values()) {
      const cancelled = await this.refuseCancelled(tx, copy.id);
      const ready: Issue[] = [];
      for (const order of orders.filter(({ showId }) => showId === copy.id)) {
        const hold = holds.get(order.holdId);
        if (hold?.status === 'confirmed') continue;
        const lines = allLines.filter(({ orderId, status }) => orderId === order.orderId && status !== 'void');
        if (lines.length === 0) {
          await this.endHolds.end(tx, 'refund', [order.holdId]);
          continue;
        }
        let refusal = cancelled;
        if (!refusal && hold?.status !== 'attached') {
          refusal = hold ? holdEnded() : await this.retaking.retake(tx, copy, order, lines);
        }
        if (refusal) await this.refuse(tx, order, lines, refusal);
        else ready.push({ order, lines });
      }
      if (ready.length > 0) await this.sell(tx, copy.id, ready);
    }
  }

  private async sell(tx: Transaction, showId: string, issues: Issue[]): Promise<void> {
    const holdId = issues.map(({ order }) => order.holdId);
    const lines = issues.flatMap((issue) => issue.lines);
    const expect = lines.length;
    await this.transitions.apply(tx, holdLifecycle, 'confirm', { where: { id: holdId }, expect: issues.length });
    await this.transitions.apply(tx, lineLifecycle, 'issue', {
      where: { id: lines.map(({ id }) => id) },
      expect,
      events: issues.map((issue) => ticketsIssued.of(issue.order.orderId, describe(issue.order, issue.lines))),
    });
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
    await this.endHolds.end(tx, 'refund', [order.holdId]);
  }
}

function describe({ orderId, accountId, showId }: OrderPaid, lines: LineRow[]): OrderIssue {
  return { orderId, accountId, showId, lineIds: lines.map(({ id }) => id) };
}
