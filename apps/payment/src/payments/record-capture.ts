import { paymentCaptured, type ChannelName } from '@frontrow/contracts/payment';
import { Database, Grouper, type Transaction } from '@frontrow/database';
import { PerRow, Transitions } from '@frontrow/state-machine';
import { paymentLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import type { Capture } from '../channels';
import { attemptNoOf, readNumber } from '../channels/merchant-numbers';
import { postEntries } from '../ledger/post-entries';
import { ATTEMPT_COLUMNS, type Attempt } from './payment.entity';

type Report = Capture & { channel: ChannelName };

/** Records money that a channel says it took, once, however many callbacks and queries report it. */
@Injectable()
export class RecordCapture {
  private readonly writes = new Grouper<Report, boolean>((reports) =>
    this.database.transaction((tx) => this.write(tx, reports)),
  );

  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
  ) {}

  /** Resolves after the durable commit. False if we have no attempt with that number, channel and amount. */
  run(channel: ChannelName, capture: Capture): Promise<boolean> {
    return this.writes.submit({ ...capture, channel });
  }

  private async write(tx: Transaction, reports: Report[]): Promise<boolean[]> {
    const attempts = await tx.rows<Attempt>(
      `SELECT ${ATTEMPT_COLUMNS} FROM payment WHERE id IN (?) ORDER BY id FOR UPDATE`,
      [reports.map(({ attemptNo }) => readNumber(attemptNo)?.id ?? '')],
    );
    const byNumber = new Map(attempts.map((attempt) => [attemptNoOf(attempt.id), attempt]));
    const fresh = new Map<string, Attempt & Report>();
    const answers = reports.map((report) => {
      const attempt = byNumber.get(report.attemptNo);
      if (attempt?.channel !== report.channel || attempt.amountFen !== report.amountFen) return false;
      if (attempt.status !== 'captured') fresh.set(attempt.id, { ...attempt, ...report });
      return true;
    });
    if (fresh.size > 0) await this.capture(tx, [...fresh.values()]);
    return answers;
  }

  private async capture(tx: Transaction, captures: (Attempt & Report)[]): Promise<void> {
    const each = (field: 'transactionId' | 'paidAt'): PerRow =>
      new PerRow('id', new Map(captures.map((capture) => [capture.id, capture[field]])));
    await this.transitions.apply(tx, paymentLifecycle, 'capture', {
      where: { id: captures.map(({ id }) => id) },
      set: { transactionId: each('transactionId'), paidAt: each('paidAt'), askAt: null },
      expect: captures.length,
      events: captures.map(({ id, orderId, channel, amountFen, paidAt }) =>
        paymentCaptured.of(orderId, { paymentId: id, orderId, channel, amountFen, paidAt: paidAt.toISOString() }),
      ),
    });
    await postEntries(
      tx,
      captures.map(({ id, orderId, showId, channel, amountFen, paidAt }) => ({
        kind: 'capture',
        debit: channel,
        credit: 'unallocated',
        amountFen,
        showId,
        orderId,
        sourceId: id,
        occurredAt: paidAt,
      })),
    );
  }
}
