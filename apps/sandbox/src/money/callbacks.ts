import { randomUUID } from 'node:crypto';
import { Agent, request } from 'undici';
import type { FaultBoard } from '../faults';
import type { Journal, Table } from '../journal';
import type { Books, Channel, Refund, Trade, TradeKey } from './books';

/** About the refund if it names one, else about the trade. */
export interface CallbackKey extends TradeKey {
  refundNo?: string;
}

export interface SignedCallback {
  url: string;
  headers: Record<string, string>;
  body: string;
}

export interface CallbackAnswer {
  /** 0 when the merchant did not answer in time. */
  statusCode: number;
  body: string;
  acknowledged: boolean;
}

export interface CallbackProtocol {
  retrySeconds: number[];
  sign(trade: Trade, refund?: Refund): Omit<SignedCallback, 'url'>;
  isAcknowledgement(statusCode: number, body: string): boolean;
  probe?(callback: SignedCallback): SignedCallback;
}

interface Pending extends CallbackKey {
  id: string;
  tries: number;
  dueAtMs: number;
}

const ANSWER_WITHIN_MS = 5_000;

/** Sends each callback until it is acknowledged or the channel's retries run out, across restarts. */
export class Callbacks {
  private readonly pending: Table<Pending>;
  private stopped = false;
  private readonly timers = new Set<NodeJS.Timeout>();
  private readonly agent = new Agent({
    connections: 128,
    headersTimeout: ANSWER_WITHIN_MS,
    bodyTimeout: ANSWER_WITHIN_MS,
  });

  constructor(
    journal: Journal,
    private readonly books: Books,
    private readonly faults: FaultBoard,
    private readonly protocols: Record<Channel, CallbackProtocol>,
  ) {
    this.pending = journal.table('callbacks');
  }

  resume(): void {
    for (const pending of this.pending.values()) this.arm(pending);
  }

  enqueue({ channel, attemptNo, refundNo }: CallbackKey, notBeforeMs = Date.now()): void {
    const { callbackCopies, callbackDelayMs } = this.faults.now;
    if (callbackCopies === 0) return;
    this.schedule({ id: randomUUID(), channel, attemptNo, refundNo, tries: 0, dueAtMs: notBeforeMs + callbackDelayMs });
  }

  /** Signs afresh. Gives nothing if the channel would have nothing to say, or nowhere to say it. */
  sign(key: CallbackKey): SignedCallback | undefined {
    const trade = this.books.trade(key);
    const refund = this.books.refundsOf(key).find(({ refundNo }) => refundNo === key.refundNo);
    const url = (refund ?? trade)?.notifyUrl;
    if (!trade || !url || trade.status === 'unpaid' || (trade.status === 'closed' && trade.product !== 'wap'))
      return undefined;
    if (key.refundNo !== undefined && (!refund || refund.status === 'processing')) return undefined;
    return { url, ...this.protocols[key.channel].sign(trade, refund) };
  }

  send(channel: Channel, callback: SignedCallback, copies: number): Promise<CallbackAnswer[]> {
    return Promise.all(Array.from({ length: copies }, () => this.post(channel, callback)));
  }

  /** Lets callbacks in flight finish. Those not known to be acknowledged are sent again at the next start. */
  async close(): Promise<void> {
    this.stopped = true;
    this.timers.forEach(clearTimeout);
    await this.agent.close();
  }

  private schedule(pending: Pending): void {
    this.pending.set(pending.id, pending);
    this.arm(pending);
  }

  private arm(pending: Pending): void {
    const timer = setTimeout(
      () => {
        this.timers.delete(timer);
        // A timer can fire a moment before the wall clock agrees, when a refund would still read as processing.
        if (Date.now() < pending.dueAtMs) this.arm(pending);
        else void this.deliver(pending);
      },
      Math.max(0, pending.dueAtMs - Date.now()),
    );
    this.timers.add(timer);
  }

  private async deliver(pending: Pending): Promise<void> {
    const { channel, tries } = pending;
    const { callbackCopies, callbackProbes, callbackRetrySpeed } = this.faults.now;
    const protocol = this.protocols[channel];
    const callback = this.sign(pending);
    if (!callback) return this.pending.delete(pending.id);

    if (callbackProbes && protocol.probe) await this.post(channel, protocol.probe(callback));
    const answers = await this.send(channel, callback, callbackCopies);
    if (this.stopped) return;
    const waitSeconds = protocol.retrySeconds[tries];
    if (waitSeconds === undefined || answers.some((answer) => answer.acknowledged))
      return this.pending.delete(pending.id);
    this.schedule({ ...pending, tries: tries + 1, dueAtMs: Date.now() + (waitSeconds * 1000) / callbackRetrySpeed });
  }

  private async post(channel: Channel, { url, headers, body }: SignedCallback): Promise<CallbackAnswer> {
    try {
      const reply = await request(url, { method: 'POST', headers, body, dispatcher: this.agent });
      const text = await reply.body.text();
      return {
        statusCode: reply.statusCode,
        body: text,
        acknowledged: this.protocols[channel].isAcknowledgement(reply.statusCode, text),
      };
    } catch (error) {
      return { statusCode: 0, body: String(error), acknowledged: false };
    }
  }
}
