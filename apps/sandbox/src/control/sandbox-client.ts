import { request } from 'undici';
import type { BuyerOptions } from '../cashier/checkout';
import { NO_FAULTS, type Faults } from '../faults';
import type { Channel, Ledger, Trade } from '../money/books';
import type { CallbackAnswer, CallbackKey, SignedCallback } from '../money/callbacks';
import type { StatementEdits } from '../money/statements';
import type { SentSms } from '../sms/phones';
import type { WechatMessage } from '../wechat-account/service-account';

/** A payment link, the text of a QR code, or the parameters that a page gave to `WeixinJSBridge`. */
type Target = string | { package: string; paySign: string };

const TIMEOUT_MS = 60_000;

/** Plays the buyer and the bad day, for tests, drills and benchmarks. A refusal is thrown with its cause. */
export class SandboxClient {
  constructor(private readonly url: string) {}

  pay(target: Target, options: BuyerOptions = {}): Promise<Trade> {
    return this.call('pay', { target, ...options });
  }

  decline(target: Target): Promise<Trade> {
    return this.call('decline', { target });
  }

  /** Signs a callback without sending it. A trade or a refund from the ledger serves as the key. */
  callback(key: CallbackKey): Promise<SignedCallback> {
    return this.call('callback', key);
  }

  /** Sends the copies at once, and gives the merchant's answers. */
  sendCallback(key: CallbackKey, copies = 1): Promise<CallbackAnswer[]> {
    return this.call('send-callback', { ...key, copies });
  }

  /** Changes the faults that are named and leaves the rest. */
  setFaults(changes: Partial<Faults>): Promise<Faults> {
    return this.call('faults', changes);
  }

  resetFaults(): Promise<Faults> {
    return this.setFaults(NO_FAULTS);
  }

  /** Replaces any earlier edits of that Beijing day. The statement's totals follow its edited rows. */
  async editStatement(channel: Channel, day: string, edits: StatementEdits): Promise<void> {
    await this.call('statement', { channel, day, ...edits });
  }

  ledger(): Promise<Ledger> {
    return this.call('ledger');
  }

  /** Oldest first. */
  sms(phone: string): Promise<SentSms[]> {
    return this.call(`sms?phone=${encodeURIComponent(phone)}`);
  }

  /** How often the organiser has been charged for verifying this number. */
  paidVerifications(documentNumber: string): Promise<number> {
    return this.call(`verifications?number=${encodeURIComponent(documentNumber)}`);
  }

  /** What the authorize page would give this user. */
  wechatCode(nickname: string): Promise<{ code: string; openid: string }> {
    return this.call('wechat-code', { nickname });
  }

  wechatMessages(openid: string): Promise<WechatMessage[]> {
    return this.call(`wechat-messages?openid=${encodeURIComponent(openid)}`);
  }

  private async call<T>(path: string, payload?: object): Promise<T> {
    const { statusCode, body } = await request(`${this.url}/control/${path}`, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(payload && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(payload),
      }),
    });
    const answer = await body.json();
    if (statusCode !== 200) throw new Error(`The sandbox refused ${path}: ${(answer as Error).message}`);
    return answer as T;
  }
}
