import { refundSucceeded } from '@frontrow/contracts/payment';
import { Database, Grouper, type Transaction } from '@frontrow/database';
import { backOff, HOUR_MS } from '@frontrow/service';
import { Transitions, type Change } from '@frontrow/state-machine';
import { refundLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { PaymentChannel, RefundResult } from '../channels';
import { postEntries } from '../ledger/post-entries';
import { Refund } from './refund.entity';

/** A channel that closes this many numbers in a row will close the next too, so a person is asked. */
const ROUNDS_BEFORE_FAILING = 3;
const LONGEST_RETRY_MS = 60_000;
const LONGEST_QUERY_GAP_MS = HOUR_MS;

interface Report {
  id: string;
  round: number;
  channel: PaymentChannel;
  result: RefundResult;
}

/** Takes what a channel says about a refund, from a reply or a callback, in any order and any number of times. */
@Injectable()
export class RecordRefundResult {
  private readonly writes = new Grouper<Report, undefined>((reports) =>
    this.database.transaction((tx) => this.write(tx, reports)),
  );

  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
  ) {}

  run(report: Report): Promise<void> {
    return this.writes.submit(report);
  }

  async succeed(tx: Transaction, refund: Refund, refundedAt: Date): Promise<void> {
    const { id, orderId, accountId, showId, channel, amountFen } = refund;
    const news = { refundId: id, orderId, accountId, showId, amountFen, refundedAt: refundedAt.toISOString() };
    const isFirst = await this.transitions.apply(tx, refundLifecycle, 'succeed', {
      where: { id },
      set: {
        refundedAt,
        acceptedAt: amountFen > 0 ? (refund.acceptedAt ?? refundedAt) : null,
        dueAt: null,
        problem: null,
      },
      events: [refundSucceeded.of(orderId, news)],
    });
    if (!isFirst) return;
    const source = { showId, orderId, sourceId: id, occurredAt: refundedAt };
    await postEntries(tx, [{ ...source, kind: 'refund', debit: 'refunds_payable', credit: channel, amountFen }]);
  }

  private async write(tx: Transaction, reports: Report[]): Promise<undefined[]> {
    const refunds = await tx.manager.find(Refund, {
      where: { id: In(reports.map(({ id }) => id)) },
      order: { id: 'ASC' },
      lock: { mode: 'pessimistic_write' },
    });
    for (const report of reports) {
      const refund = refunds.find(({ id, channel }) => id === report.id && channel === report.channel.name);
      // News about a number that the channel has since closed is stale.
      if (refund?.round === report.round) await this.apply(tx, refund, report);
    }
    return [];
  }

  private async apply(tx: Transaction, refund: Refund, { channel, result }: Report): Promise<unknown> {
    const { id, round, createdAt } = refund;
    const move = (action: 'accept' | 'fail' | 'retry', set: Change['set']): Promise<number> =>
      this.transitions.apply(tx, refundLifecycle, action, { where: { id, round }, set });
    const putOff = (dueAt: Date, problem: string | null): Promise<number> =>
      tx.run('UPDATE refund SET dueAt = ?, problem = ? WHERE id = ? AND round = ? AND dueAt IS NOT NULL', [
        dueAt,
        problem,
        id,
        round,
      ]);
    const retryAt = backOff(createdAt, 1000, LONGEST_RETRY_MS);

    switch (result.status) {
      case 'succeeded':
        return this.succeed(tx, refund, result.refundedAt);
      case 'processing':
        await move('accept', { acceptedAt: refund.acceptedAt ?? new Date() });
        return putOff(backOff(createdAt, channel.refundLimits.queryAfterMs, LONGEST_QUERY_GAP_MS), null);
      case 'closed': {
        const next = { round: round + 1, acceptedAt: null, problem: 'CLOSED' };
        const givesUp = round % ROUNDS_BEFORE_FAILING === 0;
        return givesUp ? move('fail', { ...next, dueAt: null }) : move('retry', { ...next, dueAt: retryAt });
      }
      case 'failed':
        return move('fail', { dueAt: null, problem: result.reason.slice(0, 300) });
      case 'not-found':
        return move('retry', { dueAt: retryAt });
      case 'unknown':
        return putOff(retryAt, result.reason.slice(0, 300));
      case 'low-balance':
      case 'rate-limited':
        return putOff(retryAt, result.status);
    }
  }
}
