import { Instant, Int, Nested, OneOf } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';
import { channelNames, type ChannelName } from './payments';
import { RefundRecord } from './records';

const route = routesOf('payment');

export const refundNotFailed = refusal('REFUND_NOT_FAILED', 409, 'Only a failed refund can be retried.');

export class RefundQueue {
  @OneOf(channelNames) channel!: ChannelName;
  @Int({ doc: 'Recorded, and not yet accepted by the channel.' }) waitingCount!: number;
  @Int() waitingFen!: number;
  @Instant({ nullable: true, doc: 'Set while refunds are paused for want of money.' }) lowBalanceSince!: string | null;
}

export class FinanceAlerts {
  @Int() openDifferences!: number;
  @Int({ doc: 'Of days that ended over a day ago.' }) overdueStatements!: number;
  @Int() failedRefunds!: number;
  @Int() pendingOutsidePayments!: number;
  @Nested(RefundQueue, { list: true }) refundQueues!: RefundQueue[];
}

export const readFinanceAlerts = route({
  method: 'GET',
  path: '/api/admin/finance-alerts',
  summary: 'Count what waits for finance',
  access: ['finance'],
  reply: FinanceAlerts,
});

export class RefundQueues {
  @Nested(RefundQueue, { list: true }) queues!: RefundQueue[];
}

export const readRefundQueues = route({
  method: 'GET',
  path: '/api/admin/refund-queues',
  summary: 'Read how many refunds wait for each channel, and whether a low balance has paused them',
  access: ['finance', 'operator', 'support'],
  reply: RefundQueues,
});

export class FailedRefund extends RefundRecord {
  @Nested(Words, { nullable: true }) showTitle!: Words | null;
}

export const listFailedRefunds = route({
  method: 'GET',
  path: '/api/admin/failed-refunds',
  summary: 'List the refunds that a channel would not pay',
  access: ['finance'],
  query: PageQuery,
  reply: pageOf(FailedRefund),
});

export const retryRefund = route({
  method: 'POST',
  path: '/api/admin/failed-refunds/:refundId/retry',
  summary: 'Send a failed refund again',
  access: ['finance'],
});
