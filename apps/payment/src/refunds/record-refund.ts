import type { RefundRequested } from '@frontrow/contracts/order';
import type { Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { postEntries, type Posting } from '../ledger/post-entries';
import { ATTEMPT_COLUMNS, type Attempt } from '../payments/payment.entity';
import { RecordRefundResult } from './record-refund-result';
import { Refund } from './refund.entity';

/** A refund is on record, and owed in the ledger, before its channel hears of it. */
@Injectable()
export class RecordRefund {
  constructor(private readonly results: RecordRefundResult) {}

  /** A request that the capture cannot cover throws, and so ends among the dead letters with its cause. */
  async run(tx: Transaction, request: RefundRequested): Promise<void> {
    const { refundId: id, lines, ...facts } = request;
    const { paymentId, orderId, amountFen } = facts;
    // The refunds of one capture queue on its row, so each sees those before it.
    const payment = await tx.row<Attempt>(`SELECT ${ATTEMPT_COLUMNS} FROM payment WHERE id = ? FOR UPDATE`, [
      paymentId,
    ]);
    if (payment?.status !== 'captured' || payment.orderId !== orderId) {
      throw new Error(`Refund ${id} names no capture of order ${orderId}.`);
    }
    const earlier = await tx.manager.findBy(Refund, { orderId, paymentId });
    if (earlier.some((refund) => refund.id === id)) return;
    const leftFen = earlier.reduce((left, refund) => left - refund.amountFen, payment.amountFen);
    if (amountFen > leftFen) throw new Error(`Refund ${id} asks for ${amountFen} fen, and ${leftFen} are left.`);

    const now = new Date();
    const refund = tx.manager.create(Refund, {
      ...facts,
      id,
      channel: payment.channel,
      refundedLines: lines,
      status: 'recorded',
      round: 1,
      createdAt: now,
      dueAt: now,
    });
    await tx.manager.insert(Refund, refund);
    await postEntries(tx, postingsOf(refund));
    if (amountFen === 0) await this.results.succeed(tx, refund, now);
  }
}

function postingsOf({ id, orderId, showId, amountFen, refundedLines, createdAt }: Refund): Posting[] {
  const source = { showId, orderId, sourceId: id, occurredAt: createdAt };
  const due = { ...source, kind: 'refund_due', credit: 'refunds_payable' } as const;
  const withoutLineFen = refundedLines.reduce((rest, { refundFen }) => rest - refundFen, amountFen);
  return [
    { ...due, debit: 'unallocated', amountFen: withoutLineFen },
    ...refundedLines.flatMap(({ lineId, refundFen, feeFen }): Posting[] => [
      { ...due, debit: 'deferred', amountFen: refundFen, lineId },
      { ...source, kind: 'retained_fee', debit: 'deferred', credit: 'retained_fees', amountFen: feeFen, lineId },
    ]),
  ];
}
