import type { DomainEvent } from '@frontrow/contracts';
import { orderPaid, refundRequested, type PaidLine, type RefundedLine } from '@frontrow/contracts/order';
import { readOrderMoney, settlePayments, startPayment } from '@frontrow/contracts/payment';
import type { ChannelName, OrderMoney, PaymentOrder, PaymentStart, Settlement } from '@frontrow/contracts/payment';
import { Inbox } from '@frontrow/messaging';
import { PaymentChannels } from '@frontrow/payment/channels/payment-channels';
import { PaymentConfig } from '@frontrow/payment/config';
import type { SandboxClient } from '@frontrow/sandbox';
import { newId } from '@frontrow/secrets';
import type { Actor } from '../support/actors';
import { startTestBox, type TestBox } from '../support/test-box';

export type Attempt = PaymentOrder & PaymentStart & { url: string; attemptNo: string };
type BuyerOptions = Parameters<SandboxClient['pay']>[1];

class DeafInbox extends Inbox {
  override async receive(): Promise<void> {}
}

/** The real channels, without the waits between refunds. */
function impatientChannels(config: PaymentConfig): PaymentChannels {
  const channels = new PaymentChannels(config);
  for (const { refundLimits } of channels.all) Object.assign(refundLimits, { sameCaptureGapMs: 0, queryAfterMs: 500 });
  return channels;
}

/** Plays the part of `order`, so that a test of `payment` needs no show, seats or attendees. */
export class Till {
  readonly service: Actor;

  private constructor(readonly box: TestBox) {
    this.service = box.actors.service(box.service('payment').url);
  }

  static async open(): Promise<Till> {
    const deaf = [{ provide: Inbox, useClass: DeafInbox }];
    const payment = [{ provide: PaymentChannels, inject: [PaymentConfig], useFactory: impatientChannels }];
    const substitutes = { order: deaf, notify: deaf, payment };
    const till = new Till(await startTestBox({ substitutes, settings: { minPaymentWindowMs: 0 } }));
    await till.calm();
    return till;
  }

  async calm(): Promise<void> {
    await this.box.sandbox.resetFaults();
    await this.box.sandbox.setFaults({ refundLimits: false, refundDelayMs: 50, statements: 'at-once' });
  }

  order(channel: ChannelName, changes: Partial<PaymentOrder> = {}): PaymentOrder {
    return {
      orderId: newId(),
      accountId: newId(),
      showId: newId(),
      amountFen: 38_000,
      subject: '总决赛',
      expiresAt: new Date(Date.now() + 600_000).toISOString(),
      clientAddress: '203.0.113.9',
      choice: { channel, browser: 'desktop' },
      ...changes,
    };
  }

  async start(channel: ChannelName, changes: Partial<PaymentOrder> = {}): Promise<Attempt> {
    const body = this.order(channel, changes);
    const started = await this.service.expect(startPayment, { params: { paymentId: newId() }, body });
    return { ...body, ...started, url: started.url ?? '', attemptNo: `FR${started.paymentId}` };
  }

  async capture(channel: ChannelName, changes: Partial<PaymentOrder> = {}, buyer: BuyerOptions = {}): Promise<Attempt> {
    const attempt = await this.start(channel, changes);
    await this.box.sandbox.sendCallback(await this.box.sandbox.pay(attempt.url, { ...buyer, notify: false }));
    return attempt;
  }

  confirm({ orderId, accountId, showId, paymentId, amountFen }: Attempt, lines: PaidLine[]): Promise<void> {
    const hold = { orderId, accountId, showId, holdId: newId(), lapsedHoldId: null };
    return this.tell(orderPaid.of(orderId, { ...hold, paymentId, totalFen: amountFen, lines }));
  }

  /** Of these lines, or of the whole capture as a duplicate. Returns the refund's id. */
  async refund(attempt: Attempt, lines: RefundedLine[] = [], refundId: string = newId()): Promise<string> {
    const { orderId, accountId, showId, paymentId } = attempt;
    const amountFen = lines.length > 0 ? lines.reduce((sum, { refundFen }) => sum + refundFen, 0) : attempt.amountFen;
    const reason = lines.length > 0 ? 'fan' : 'duplicate_payment';
    const request = { refundId, orderId, accountId, showId, paymentId, reason, amountFen, lines } as const;
    await this.tell(refundRequested.of(orderId, request));
    return refundId;
  }

  tell(event: DomainEvent): Promise<void> {
    const message = { ...event, id: newId(), traceId: '', createdAt: new Date().toISOString() };
    return this.box.service('payment').get(Inbox).receive(message);
  }

  async settle({ orderId }: Attempt): Promise<Settlement['outcome']> {
    return (await this.service.expect(settlePayments, { params: { orderId } })).outcome;
  }

  money({ orderId }: Attempt): Promise<OrderMoney> {
    return this.service.expect(readOrderMoney, { params: { orderId } });
  }

  /** The types of the events that `payment` has emitted about an order. */
  async events({ orderId }: Attempt): Promise<string[]> {
    const rows = await this.box
      .database('payment')
      .rows<{ message: DomainEvent }>('SELECT message FROM outbox WHERE message LIKE ? ORDER BY id', [`%${orderId}%`]);
    return rows.map(({ message }) => message.type);
  }
}
