import { Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { PaidLine } from '../order/order-events';
import { RefundedLine, refundReasons, type RefundReason } from '../order/refund-requests';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { channelNames, type ChannelName } from './payments';

const route = routesOf('payment');

export const paymentStatuses = ['started', 'captured', 'closed'] as const;
export const refundStatuses = ['recorded', 'processing', 'succeeded', 'failed'] as const;

class MoneyRecord {
  @Id() id!: string;
  @Id() orderId!: string;
  @Id() accountId!: string;
  @Id() showId!: string;
  @OneOf(channelNames) channel!: ChannelName;
  @Int() amountFen!: number;
  @Instant() createdAt!: string;
}

export class PaymentRecord extends MoneyRecord {
  @OneOf(paymentStatuses) status!: (typeof paymentStatuses)[number];
  @Text({ doc: 'The merchant order number, by which the channel knows it.' }) attemptNo!: string;
  @Text({ nullable: true }) transactionId!: string | null;
  @Nested(PaidLine, { list: true, doc: 'Empty unless this is the capture that paid its order.' }) lines!: PaidLine[];
  @Instant() expiresAt!: string;
  @Instant({ nullable: true }) paidAt!: string | null;
}

export class RefundRecord extends MoneyRecord {
  @OneOf(refundStatuses) status!: (typeof refundStatuses)[number];
  @Id() paymentId!: string;
  @Text({ doc: 'The number by which the channel knows it.' }) refundNo!: string;
  @OneOf(refundReasons) reason!: RefundReason;
  @Nested(RefundedLine, { list: true }) lines!: RefundedLine[];
  @Text({ nullable: true, doc: "What last stood in its way, in the channel's words." }) problem!: string | null;
  @Instant({ nullable: true }) refundedAt!: string | null;
}

export const listCaptures = route({
  method: 'GET',
  path: '/internal/captures',
  summary: 'List every capture, by id',
  access: 'service',
  query: PageQuery,
  reply: pageOf(PaymentRecord),
});

export const listRefundRecords = route({
  method: 'GET',
  path: '/internal/refunds',
  summary: 'List every refund, by id',
  access: 'service',
  query: PageQuery,
  reply: pageOf(RefundRecord),
});

export class OrderMoney {
  @Nested(PaymentRecord, { list: true }) payments!: PaymentRecord[];
  @Nested(RefundRecord, { list: true }) refunds!: RefundRecord[];
}

export const readOrderMoney = route({
  method: 'GET',
  path: '/internal/orders/:orderId/money',
  summary: "List an order's attempts to pay and its refunds, oldest first",
  access: 'service',
  reply: OrderMoney,
});
