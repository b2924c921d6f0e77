import { topics, type TopicName } from '../event';
import { Id, Instant, Int, Json, Nested, OneOf, Text } from '../fields';
import { domainApps, type DomainApp, type RouteSpec } from '../route';

export class Message {
  @Id() id!: string;
  @OneOf(Object.keys(topics)) topic!: TopicName;
  @Text() type!: string;
  @Text() key!: string;
  @Text() traceId!: string;
  @Instant() createdAt!: string;
  @Json() payload!: object;
}

export class OutboxQuery {
  @OneOf(domainApps) consumer!: DomainApp;
  @Int({ doc: 'Everything up to this position has been handled.' }) after!: number;
  @Text({ list: { max: 200 }, optional: true }) types?: string[];
}

export class OutboxPage {
  @Nested(Message, { list: true }) messages!: Message[];
  @Int() position!: number;
}

/** Every producer serves this, so it names no app. */
export const readOutbox = {
  method: 'POST',
  path: '/internal/outbox/pages',
  summary: 'Read the next page of the outbox',
  access: 'service',
  body: OutboxQuery,
  reply: OutboxPage,
} as const satisfies RouteSpec;
