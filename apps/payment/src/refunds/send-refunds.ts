import { setTimeout as sleep } from 'node:timers/promises';
import type { RefundReason } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { backOff, Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { PaymentChannel, RefundResult } from '../channels';
import { attemptNoOf, refundNoOf } from '../channels/merchant-numbers';
import { PaymentChannels } from '../channels/payment-channels';
import { RecordRefundResult } from './record-refund-result';
import type { Refund } from './refund.entity';

/** Longer than a call and its recording. The lane of an instance that died is free again after this. */
const LANE_LEASE_MS = 10_000;
const LONGEST_PAUSE_MS = 60_000;
/** A run ends after this, so that a long queue on one channel does not keep the other's next refund waiting. */
const TURN_MS = 2000;

/** Shown to the buyer by the channel. */
const REASONS: Record<RefundReason, string> = {
  duplicate_payment: '重复支付退款',
  not_issued: '未能出票退款',
  fan: '退票',
  staff: '主办方退票',
  show_cancelled: '场次取消退款',
};

type Due = Pick<Refund, 'id' | 'round' | 'status' | 'paymentId' | 'amountFen' | 'reason'> & { paidFen: number };

/**
 * Sends refunds, and follows those that are accepted, in waves no larger than the failures a channel allows in a
 * second. Each channel has one lane, a row in MySQL, which keeps the pace across instances. Only the pace rests on
 * it: what pays a refund once is its number.
 */
@Injectable()
export class SendRefunds {
  constructor(
    private readonly database: Database,
    private readonly channels: PaymentChannels,
    private readonly results: RecordRefundResult,
  ) {}

  @Job({ everyMs: 300 })
  async run(signal: AbortSignal): Promise<void> {
    const endAt = Date.now() + TURN_MS;
    await Promise.all(
      this.channels.all.map(async (channel) => {
        while (!signal.aborted && Date.now() < endAt && (await this.sendWave(channel)));
      }),
    );
  }

  /** Returns whether another wave may follow at once. */
  private async sendWave(channel: PaymentChannel): Promise<boolean> {
    if ((await this.findDue(channel)).length === 0 || !(await this.takeLane(channel))) return false;
    const startedAt = Date.now();
    const wave = await this.findDue(channel);
    const statuses = await Promise.all(wave.map((refund) => this.send(channel, refund)));

    const isSmooth = statuses.every((status) => status === 'succeeded' || status === 'processing');
    if (statuses.includes('low-balance')) await this.pause(channel);
    else {
      await sleep(Math.max(startedAt + (wave.length * 1000) / channel.refundLimits.perSecond - Date.now(), 0));
      await this.database.run(
        'UPDATE refund_lane SET freeAt = ?, lowBalanceSince = IF(?, NULL, lowBalanceSince) WHERE channel = ?',
        [new Date(Date.now() + (isSmooth ? 0 : 1000)), isSmooth, channel.name],
      );
    }
    return isSmooth;
  }

  /** At most one refund of each capture, and none of a capture that has just had one. */
  private async findDue({ name, refundLimits }: PaymentChannel): Promise<Due[]> {
    const now = new Date();
    const due = await this.database.rows<Due>(
      `SELECT r.id, r.round, r.status, r.paymentId, r.amountFen, r.reason, p.amountFen AS paidFen
       FROM refund r STRAIGHT_JOIN payment p ON p.id = r.paymentId
       WHERE r.channel = ? AND r.dueAt <= ? AND (r.status = 'processing' OR p.nextRefundAt IS NULL OR p.nextRefundAt <= ?)
       ORDER BY r.dueAt LIMIT ?`,
      [name, now, now, refundLimits.failuresPerSecond],
    );
    return due.filter((refund) => refund === due.find(({ paymentId }) => paymentId === refund.paymentId));
  }

  private async send(channel: PaymentChannel, refund: Due): Promise<RefundResult['status']> {
    const { id, round, paymentId, amountFen, paidFen, reason } = refund;
    const key = { attemptNo: attemptNoOf(paymentId), refundNo: refundNoOf(refund) };
    const notifyUrl = this.channels.callbackUrl(channel.name);
    const isQuery = refund.status === 'processing';
    const result = isQuery
      ? await channel.queryRefund(key)
      : await channel.refund({ ...key, amountFen, paidFen, reason: REASONS[reason], notifyUrl });
    if (!isQuery && (result.status === 'succeeded' || result.status === 'processing')) {
      const nextRefundAt = new Date(Date.now() + channel.refundLimits.sameCaptureGapMs);
      await this.database.run('UPDATE payment SET nextRefundAt = ? WHERE id = ?', [nextRefundAt, paymentId]);
    }
    await this.results.run({ id, round, channel, result });
    return result.status;
  }

  private async takeLane({ name }: PaymentChannel): Promise<boolean> {
    const now = Date.now();
    const lease = [new Date(now + LANE_LEASE_MS), name, new Date(now)];
    return (await this.database.run('UPDATE refund_lane SET freeAt = ? WHERE channel = ? AND freeAt <= ?', lease)) > 0;
  }

  /** The next wave tries the balance again, so refunds resume by themselves once it is topped up. */
  private async pause({ name }: PaymentChannel): Promise<void> {
    const lane = await this.database.row<{ lowBalanceSince: Date | null }>(
      'SELECT lowBalanceSince FROM refund_lane WHERE channel = ?',
      [name],
    );
    const since = lane?.lowBalanceSince ?? new Date();
    await this.database.run('UPDATE refund_lane SET freeAt = ?, lowBalanceSince = ? WHERE channel = ?', [
      backOff(since, 1000, LONGEST_PAUSE_MS),
      since,
      name,
    ]);
  }
}
