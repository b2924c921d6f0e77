import type { Way } from '@frontrow/contracts/notify';
import { maskPhone } from '@frontrow/identity';
import { backOff, HOUR_MS, Job, Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { noticeKinds } from '../kinds/kinds';
import { SmsSender } from '../sms/sms-sender';
import { DispatchQueue, type Addressed, type Outcome } from './dispatch-queue';
import { Lane } from './dispatch-row';
import { WechatSender } from './wechat-sender';

const WAVE_MS = 500;
/** Aliyun's record of a message takes a moment to appear, and its absence is taken as leave to send again. */
const RECORD_LAG_MS = 10_000;
/** How long a way that is in trouble is waited for, before the next is tried. */
const PATIENCE_MS = 5 * 60_000;
const FIRST_RECEIPT_MS = 2000;
const RECEIPTS_COME_FOR_MS = 72 * HOUR_MS;

/** Instances take turns at a job, so the size of a wave sets the pace of the whole installation. */
@Injectable()
export class SendDispatches {
  constructor(
    private readonly queue: DispatchQueue,
    private readonly sms: SmsSender,
    private readonly wechat: WechatSender,
    private readonly policy: Policy,
  ) {}

  @Job({ everyMs: WAVE_MS })
  sendWave(): Promise<void> {
    return this.queue.work([Lane.Personal, Lane.Broadcast], this.waveSize, (dispatch) => this.send(dispatch));
  }

  @Job({ everyMs: 2 * WAVE_MS })
  followReceipts(): Promise<void> {
    return this.queue.work([Lane.Receipt], this.waveSize, async (dispatch) => {
      return (await this.lookUp(dispatch)) ?? awaitReceipt(dispatch.triedAt ?? dispatch.createdAt);
    });
  }

  private get waveSize(): number {
    return Math.ceil((this.policy.settings.noticesPerSecond * WAVE_MS) / 1000);
  }

  private async send(dispatch: Addressed): Promise<Outcome> {
    const earlier = dispatch.status === 'sending' && (await this.lookUp(dispatch));
    if (earlier) return earlier;
    if (dispatch.staleAt < new Date()) return { action: 'fail', reason: dispatch.reason ?? 'too_late' };

    let outcome: Outcome = { action: 'skip', reason: 'unreachable' };
    for (const way of noticeKinds[dispatch.kind].ways) {
      outcome = (await this.sendBy(way, dispatch)) ?? outcome;
      const isStuck = outcome.action === 'requeue' && Date.now() - dispatch.createdAt.getTime() > PATIENCE_MS;
      if (!isStuck && outcome.action !== 'skip' && outcome.action !== 'fail') break;
    }
    return outcome;
  }

  /** Returns nothing if this way does not lead to the fan. */
  private async sendBy(way: Way, dispatch: Addressed): Promise<Outcome | undefined> {
    const { id, phone, openid, language, createdAt } = dispatch;
    const triedAt = new Date();
    const result =
      way === 'wechat'
        ? openid && (await this.wechat.send(id, openid, language, dispatch))
        : phone && this.sms.provider && (await this.sms.send(id, phone, language, dispatch));
    if (!result) return undefined;

    const tried = { way, triedAt, maskedPhone: phone && maskPhone(phone) };
    if (result.status === 'accepted') {
      const receipt = way === 'sms' && { lane: Lane.Receipt, dueAt: new Date(Date.now() + FIRST_RECEIPT_MS) };
      return { ...tried, ...receipt, action: 'accept', reason: null };
    }
    const { status, reason } = result;
    if (status === 'give-up') return { ...tried, reason, action: 'fail' };
    if (status === 'wait' || status === 'alert')
      return { ...tried, reason, action: 'requeue', dueAt: retryAt(createdAt, 1000) };
    return { ...tried, reason, action: 'send', dueAt: retryAt(createdAt, RECORD_LAG_MS) };
  }

  /** What Aliyun knows of an earlier try, or nothing if it has no record of one. */
  private async lookUp({ id, phone, status, triedAt, createdAt, staleAt }: Addressed): Promise<Outcome | undefined> {
    const sentAt = triedAt ?? createdAt;
    const record = phone && (await this.sms.provider?.findDelivery({ phone, outId: id, sentAt }));
    if (!record || record.status === 'not-found') return undefined;
    if (record.status === 'unknown' && status === 'sending') {
      const { reason } = record;
      return staleAt < new Date()
        ? { action: 'fail', reason }
        : { action: 'send', reason, dueAt: retryAt(createdAt, RECORD_LAG_MS) };
    }
    const found = { way: 'sms', maskedPhone: maskPhone(phone), reason: null } as const;
    if (record.status === 'failed') return { ...found, action: 'fail', reason: record.reason };
    return { ...found, ...(record.status === 'delivered' ? { action: 'deliver' } : awaitReceipt(sentAt)) };
  }
}

function retryAt(createdAt: Date, leastMs: number): Date {
  return backOff(createdAt, leastMs, 10 * 60_000);
}

function awaitReceipt(sentAt: Date): Outcome {
  const mayCome = Date.now() - sentAt.getTime() < RECEIPTS_COME_FOR_MS;
  return { action: 'accept', lane: Lane.Receipt, dueAt: mayCome ? backOff(sentAt, 15_000, 6 * HOUR_MS) : null };
}
