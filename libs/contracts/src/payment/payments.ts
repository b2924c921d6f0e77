import { event } from '../event';
import { Id, Instant, Int, Json, Nested, OneOf, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('payment');

export const channelUnavailable = refusal('CHANNEL_UNAVAILABLE', 409, 'That way of paying is not available here.');
export const tooLateToPay = refusal('TOO_LATE_TO_PAY', 409, 'There is not enough time left to start a payment.');
export const alreadyPaid = refusal('ALREADY_PAID', 409, 'The order has been paid.');
export const tooManyAttempts = refusal('TOO_MANY_ATTEMPTS', 409, 'This order has had too many attempts to pay.');

export const channelNames = ['alipay', 'wechat'] as const;
export type ChannelName = (typeof channelNames)[number];
export const browserKinds = ['phone', 'desktop', 'wechat'] as const;

export class BrowserQuery {
  @OneOf(browserKinds) browser!: (typeof browserKinds)[number];
}

export class PaymentChoice extends BrowserQuery {
  @OneOf(channelNames) channel!: (typeof channelNames)[number];
}

export class Channels {
  @OneOf(channelNames, { list: true }) channels!: (typeof channelNames)[number][];
}

export const listChannels = route({
  method: 'GET',
  path: '/api/payment-channels',
  summary: 'List the ways of paying that work in this kind of browser',
  access: 'anyone',
  query: BrowserQuery,
  reply: Channels,
});

export class PaymentStart {
  @Id() paymentId!: string;
  @OneOf(['redirect', 'qr', 'bridge']) action!: 'redirect' | 'qr' | 'bridge';
  @Text({ optional: true, doc: 'To go to, or to show as a QR code.' }) url?: string;
  @Json({ optional: true, doc: "For WeChat's getBrandWCPayRequest." }) bridgeParams?: object;
}

export class PaymentOrder {
  @Id() orderId!: string;
  @Id() accountId!: string;
  @Id() showId!: string;
  @Int({ min: 1 }) amountFen!: number;
  @Text({ max: 400 }) subject!: string;
  @Instant({ doc: "The order's deadline." }) expiresAt!: string;
  @Text({ max: 64 }) clientAddress!: string;
  @Nested(PaymentChoice) choice!: PaymentChoice;
}

export const startPayment = route({
  method: 'PUT',
  path: '/internal/payments/:paymentId',
  summary: 'Record an attempt and start it at its channel. A repeat resumes the same attempt',
  access: 'service',
  body: PaymentOrder,
  reply: PaymentStart,
});

export const takePaymentCallback = route({
  method: 'POST',
  path: '/api/payment-callbacks/:channel',
  summary: "Take a channel's signed notice of a payment or a refund",
  access: 'anyone',
  body: 'bytes',
  maxBodyBytes: 64 * 1024,
  reply: 'text/plain',
  answersInKind: true,
});

export class Settlement {
  @OneOf(['captured', 'unpaid', 'unknown'], { doc: '`unpaid` only when no attempt can still take money on time.' })
  outcome!: 'captured' | 'unpaid' | 'unknown';
}

export const settlePayments = route({
  method: 'PUT',
  path: '/internal/orders/:orderId/settlement',
  summary: "Find out from the channels how an order's attempts ended, closing the unpaid ones",
  access: 'service',
  reply: Settlement,
});

export class PaymentCaptured {
  @Id() paymentId!: string;
  @Id() orderId!: string;
  @OneOf(channelNames) channel!: (typeof channelNames)[number];
  @Int() amountFen!: number;
  @Instant({ doc: "By the channel's clock." }) paidAt!: string;
}

export const paymentCaptured = event('payment', 'payment.captured', PaymentCaptured);
