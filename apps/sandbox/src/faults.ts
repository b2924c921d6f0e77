import { setTimeout as sleep } from 'node:timers/promises';
import type { Journal, Table } from './journal';

type PaymentCall = 'query' | 'close' | 'refund' | 'refund-query' | 'statement';
export type CallName =
  | `alipay.${PaymentCall}`
  | `wechat.${PaymentCall | 'start' | 'message'}`
  | 'sms.send'
  | 'sms.query'
  | 'verification.check';

export interface CallFault {
  call: CallName;
  /** With `hang-after` and `fail-after` the call takes effect first. `bad-signature` is for the payment channels. */
  effect: 'hang' | 'hang-after' | 'fail' | 'fail-after' | 'rate-limit' | 'bad-signature' | 'delay';
  /** How many calls it spoils; all of them if left out. */
  times?: number;
  delayMs?: number;
}

export interface Faults {
  calls: CallFault[];
  /** How many copies of each callback are sent at once. 0 loses them. */
  callbackCopies: number;
  callbackDelayMs: number;
  /** Divides the channels' real waits between retries. */
  callbackRetrySpeed: number;
  /** Sends a wrongly signed copy ahead of each WeChat Pay callback. */
  callbackProbes: boolean;
  lowBalance: boolean;
  /** Enforces the wait between two refunds of a trade, and WeChat Pay's refunds per second. */
  refundLimits: boolean;
  /** How WeChat Pay refunds accepted from now on will end, and when. */
  refundOutcome: 'succeeded' | 'closed' | 'abnormal';
  refundDelayMs: number;
  /** `on-time` is next morning, as in life; `at-once` gives even today's; `late` gives none. */
  statements: 'on-time' | 'at-once' | 'late';
  /** Serves WeChat Pay statements that do not match their hash. */
  damagedStatements: boolean;
  /** Enforces the limits per number. */
  smsLimits: boolean;
  /** A business error, such as `isv.AMOUNT_NOT_ENOUGH`, to answer every SMS with. */
  smsError: string | null;
  smsDelivery: 'delivered' | 'pending' | 'failed';
}

export const NO_FAULTS: Faults = {
  calls: [],
  callbackCopies: 1,
  callbackDelayMs: 0,
  callbackRetrySpeed: 1,
  callbackProbes: false,
  lowBalance: false,
  refundLimits: true,
  refundOutcome: 'succeeded',
  refundDelayMs: 500,
  statements: 'on-time',
  damagedStatements: false,
  smsLimits: true,
  smsError: null,
  smsDelivery: 'delivered',
};

/** How one protocol words each kind of trouble. */
export interface Troubles<T> {
  failed: T;
  rateLimited: T;
  forged?: (answer: T) => T;
}

export class FaultBoard {
  private readonly saved: Table<Faults>;

  constructor(journal: Journal) {
    this.saved = journal.table('faults');
  }

  get now(): Faults {
    return this.saved.get('now') ?? NO_FAULTS;
  }

  set(changes: Partial<Faults>): void {
    this.saved.set('now', { ...this.now, ...changes });
  }

  async disturb<T>(call: CallName, answer: () => T, troubles: Troubles<T>): Promise<T> {
    const fault = this.take(call);
    if (fault?.delayMs) await sleep(fault.delayMs, undefined, { ref: false });
    if (fault?.effect.endsWith('-after')) answer();
    switch (fault?.effect) {
      case 'hang':
      case 'hang-after':
        return new Promise(() => undefined);
      case 'fail':
      case 'fail-after':
        return troubles.failed;
      case 'rate-limit':
        return troubles.rateLimited;
      case 'bad-signature':
        return troubles.forged?.(answer()) ?? troubles.failed;
      default:
        return answer();
    }
  }

  private take(call: CallName): CallFault | undefined {
    const { calls } = this.now;
    const fault = calls.find((candidate) => candidate.call === call && candidate.times !== 0);
    if (fault?.times) this.set({ calls: calls.with(calls.indexOf(fault), { ...fault, times: fault.times - 1 }) });
    return fault;
  }
}
