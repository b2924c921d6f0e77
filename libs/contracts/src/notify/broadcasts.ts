import { Flag, Id, Instant, Int, Nested, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { Prose, Words } from '../words';

const route = routesOf('notify');

export class DispatchCounts {
  @Int({ doc: 'Queued or being sent.' }) waiting!: number;
  @Int({ doc: 'Accepted by the provider, with no receipt.' }) sent!: number;
  @Int() delivered!: number;
  @Int() failed!: number;
  @Int() skipped!: number;
}

/** One notice to all of a show's holders, or to all who asked for a reminder. */
export class Broadcast {
  @Id() id!: string;
  @Nested(Words) title!: Words;
  @Nested(Prose) body!: Prose;
  @Int({ doc: 'The inboxes that it has reached.' }) reached!: number;
  @Flag({ doc: 'Whether it has reached every inbox.' }) complete!: boolean;
  @Nested(DispatchCounts) dispatches!: DispatchCounts;
  @Instant() createdAt!: string;
}

export const listBroadcasts = route({
  method: 'GET',
  path: '/api/admin/shows/:showId/broadcasts',
  summary: "List what a show's fans were told, with its progress, newest first",
  access: ['operator', 'support'],
  query: PageQuery,
  reply: pageOf(Broadcast),
});

export class HolderMessage {
  @Text({ max: 2000, pattern: /\S/ }) zh!: string;
  @Text({ max: 2000, doc: 'If empty, everyone reads the Chinese.' }) en!: string;
}

export const messageHolders = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/broadcasts',
  summary: "Send a message to all of a show's holders",
  access: ['operator'],
  idempotent: true,
  body: HolderMessage,
});

export class Audience {
  @Int({ doc: 'Accounts with a ticket.' }) holders!: number;
  @Int({ doc: 'Accounts that asked to be reminded of the sale.' }) reminders!: number;
}

export const readAudience = route({
  method: 'GET',
  path: '/api/admin/shows/:showId/audience',
  summary: "Count a show's holders, and the fans who wait for its sale",
  access: ['operator', 'support'],
  reply: Audience,
});
