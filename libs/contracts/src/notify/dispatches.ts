import { Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { Words } from '../words';

const route = routesOf('notify');

export const ways = ['wechat', 'sms'] as const;
export type Way = (typeof ways)[number];
export const dispatchStatuses = ['queued', 'sending', 'sent', 'delivered', 'failed', 'skipped'] as const;
export type DispatchStatus = (typeof dispatchStatuses)[number];

/** One notice on its way to one phone. */
export class Dispatch {
  @Id() id!: string;
  @Nested(Words) title!: Words;
  @OneOf(dispatchStatuses) status!: DispatchStatus;
  @OneOf(ways, { nullable: true }) way!: Way | null;
  @Text({ nullable: true }) maskedPhone!: string | null;
  @Text({ nullable: true, doc: "Why it waits or ended: our code, or the provider's." }) reason!: string | null;
  @Instant() createdAt!: string;
}

export class DispatchQuery extends PageQuery {
  @OneOf(dispatchStatuses, { optional: true }) status?: DispatchStatus;
  @Id({ optional: true }) broadcastId?: string;
  @Id({ optional: true }) accountId?: string;
}

export const listDispatches = route({
  method: 'GET',
  path: '/api/admin/dispatches',
  summary: 'List SMS and WeChat messages with their delivery status, newest first',
  access: ['operator', 'support'],
  query: DispatchQuery,
  reply: pageOf(Dispatch),
});

export class SmsUsage {
  @Int() budget!: number;
  @Int({ doc: 'The part of the budget that notices may not use.' }) keptForCodes!: number;
  @Int() codes!: number;
  @Int() notices!: number;
}

export const readSmsUsage = route({
  method: 'GET',
  path: '/api/admin/sms-usage',
  summary: "Read today's SMS budget and how much of it is spent. Days are Beijing days",
  access: ['operator', 'support'],
  reply: SmsUsage,
});
