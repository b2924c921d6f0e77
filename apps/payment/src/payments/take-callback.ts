import { notFound, type Refusal } from '@frontrow/contracts';
import { Log, RawReply } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { Callback, PaymentChannel, RawCallback } from '../channels';
import { readNumber } from '../channels/merchant-numbers';
import { ABNORMAL_REFUND } from '../channels/wechat/wechat-pay-channel';
import { PaymentChannels } from '../channels/payment-channels';
import { RecordRefundResult } from '../refunds/record-refund-result';
import { RecordCapture } from './record-capture';

/** A callback is acknowledged only once what it says is committed. Anything else makes the channel send it again. */
@Injectable()
export class TakeCallback {
  constructor(
    private readonly channels: PaymentChannels,
    private readonly recordCapture: RecordCapture,
    private readonly recordRefundResult: RecordRefundResult,
    private readonly log: Log,
  ) {}

  async run(channelName: string, raw: RawCallback): Promise<RawReply | Refusal> {
    const channel = this.channels.find(channelName);
    if (!channel) return notFound();
    const reason = await this.record(channel, channel.readCallback(raw));
    if (reason) this.log.warn('Refused a payment callback', { channel: channel.name, reason });
    const { statusCode, contentType, body } = reason ? channel.refusal : channel.acknowledgement;
    return new RawReply(statusCode, { 'content-type': contentType }, body);
  }

  /** Returns why the callback does not count, if it does not. */
  private async record(channel: PaymentChannel, callback: Callback): Promise<string | undefined> {
    if (callback.kind === 'invalid') return callback.reason;
    if (callback.kind === 'payment' && !(await this.recordCapture.run(channel.name, callback.capture))) {
      return `No attempt ${callback.capture.attemptNo} of ${callback.capture.amountFen} fen was made`;
    }
    if (callback.kind === 'refund') {
      // A refund made by hand in the merchant's console is not ours to record. Reconciliation reports it.
      const refund = readNumber(callback.refundNo);
      // Only WeChat Pay calls back with a failure, and only for this one.
      const result = { status: callback.status, refundedAt: new Date(), reason: ABNORMAL_REFUND };
      if (refund) await this.recordRefundResult.run({ ...refund, channel, result });
    }
    return undefined;
  }
}
