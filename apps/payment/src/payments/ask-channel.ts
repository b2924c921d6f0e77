import { setTimeout as sleep } from 'node:timers/promises';
import type { Settlement } from '@frontrow/contracts/payment';
import { Database, Grouper } from '@frontrow/database';
import { Log } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { paymentLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import type { QueryResult } from '../channels';
import { unknown } from '../channels/channel-call';
import { attemptNoOf } from '../channels/merchant-numbers';
import { PaymentChannels } from '../channels/payment-channels';
import type { Attempt } from './payment.entity';
import { RecordCapture } from './record-capture';

/** For the channel's clock and a payment in flight. Short, since seats are back on sale within 5 s of the deadline. */
const EXPIRY_MARGIN_MS = 1000;

type Outcome = Settlement['outcome'];

@Injectable()
export class AskChannel {
  private readonly closings = new Grouper<string, void>(async (id) => {
    await this.database.transaction((tx) => this.transitions.apply(tx, paymentLifecycle, 'close', { where: { id } }));
    return [];
  });

  constructor(
    private readonly channels: PaymentChannels,
    private readonly recordCapture: RecordCapture,
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly log: Log,
  ) {}

  /** Asks how an attempt stands, and records the capture if it is paid. */
  async query({ id, channel }: Pick<Attempt, 'id' | 'channel'>): Promise<QueryResult['status']> {
    const result = (await this.channels.find(channel)?.query(attemptNoOf(id))) ?? unknown('It has no settings');
    if (result.status !== 'paid' || (await this.recordCapture.run(channel, result.capture))) return result.status;
    this.log.error('A channel took another amount than was asked', { paymentId: id, ...result.capture });
    return 'unknown';
  }

  /** Ends an attempt: query, close, and query again unless the close was confirmed. */
  async settle(attempt: Attempt): Promise<Outcome> {
    const untilFinalMs = (): number => attempt.expiresAt.getTime() + EXPIRY_MARGIN_MS - Date.now();
    // Judged before each query: only an answer to a question asked after the expiry rules out a payment on time.
    let isFinal = untilFinalMs() <= 0;
    let status = await this.query(attempt);
    if (status === 'unpaid') {
      const closing = await this.channels.find(attempt.channel)?.close(attemptNoOf(attempt.id));
      isFinal = untilFinalMs() <= 0;
      status = closing?.status === 'closed' ? 'closed' : await this.query(attempt);
    } else if (status === 'not-found' && !isFinal && untilFinalMs() <= EXPIRY_MARGIN_MS) {
      // An Alipay link that nobody has opened cannot be closed, only outwaited.
      await sleep(Math.max(untilFinalMs(), 0));
      isFinal = true;
      status = await this.query(attempt);
    }
    if (status === 'paid') return 'captured';
    if (status === 'unknown' || (status !== 'closed' && !isFinal)) return 'unknown';
    await this.closings.submit(attempt.id);
    return 'unpaid';
  }
}
