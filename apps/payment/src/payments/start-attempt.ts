import { notFound, Refusal } from '@frontrow/contracts';
import { channelUnavailable, tooLateToPay, type PaymentOrder, type PaymentStart } from '@frontrow/contracts/payment';
import { readWechatIdentity } from '@frontrow/contracts/user';
import { Log, Peers, Policy, ServiceConfig } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { Browser, BrowserAction } from '../channels';
import { attemptNoOf, readNumber } from '../channels/merchant-numbers';
import { PaymentChannels } from '../channels/payment-channels';
import { RecordAttempt } from './record-attempt';

@Injectable()
export class StartAttempt {
  constructor(
    private readonly config: ServiceConfig,
    private readonly policy: Policy,
    private readonly peers: Peers,
    private readonly channels: PaymentChannels,
    private readonly recordAttempt: RecordAttempt,
    private readonly log: Log,
  ) {}

  async run(paymentId: string, order: PaymentOrder): Promise<PaymentStart | Refusal> {
    const attemptNo = attemptNoOf(paymentId);
    if (readNumber(attemptNo)?.id !== paymentId) return notFound();
    const channel = this.channels.workingIn(order.choice.browser).find(({ name }) => name === order.choice.channel);
    if (!channel) return channelUnavailable();
    const expiresAt = new Date(order.expiresAt);
    if (expiresAt.getTime() - Date.now() <= this.policy.settings.minPaymentWindowMs) return tooLateToPay();
    const browser = await this.browserOf(order);
    if (browser instanceof Refusal) return browser;

    const refusal = await this.recordAttempt.run({ ...order, id: paymentId });
    if (refusal) return refusal;
    const result = await channel.start({
      attemptNo,
      browser,
      expiresAt,
      amountFen: order.amountFen,
      subject: order.subject,
      clientAddress: order.clientAddress,
      notifyUrl: this.channels.callbackUrl(channel.name),
      returnUrl: `${this.config.publicUrl}/orders/${order.orderId}/result`,
    });
    if (result.status === 'started') return { paymentId, ...toStart(result.action) };
    this.log.warn('A channel did not start a payment', { paymentId, channel: channel.name, reason: result.reason });
    return channelUnavailable({ detail: 'The channel did not take the payment. Try again, or pay another way.' });
  }

  private async browserOf({ choice, accountId }: PaymentOrder): Promise<Browser | Refusal> {
    if (choice.browser !== 'wechat') return { kind: choice.browser };
    const identity = await this.peers.call(readWechatIdentity, { params: { accountId } });
    return identity instanceof Refusal ? identity : { kind: 'wechat', openid: identity.openid };
  }
}

function toStart(action: BrowserAction): Omit<PaymentStart, 'paymentId'> {
  if (action.kind === 'bridge') return { action: 'bridge', bridgeParams: action.params };
  return { action: action.kind, url: action.kind === 'qr' ? action.text : action.url };
}
