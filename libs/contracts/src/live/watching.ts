import { MOST_WATCHED_MATCHES } from '@frontrow/live-client/protocol';
import { Json, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('live');

export const liveIsFull = refusal('LIVE_IS_FULL', 503, 'Too many people are connected.', { retryAfterSeconds: 30 });
export const tooManyConnections = refusal('TOO_MANY_CONNECTIONS', 429, 'Too many of your pages are connected.', {
  retryAfterSeconds: 30,
});

export class PollQuery {
  @Text({
    optional: true,
    list: { max: MOST_WATCHED_MATCHES },
    pattern: /^[0-9a-z]{24}(\.\d{1,9})?$/,
    doc: 'A match id, and after a dot the last sequence number that the client has.',
  })
  watch?: string[];
}

export class StreamQuery extends PollQuery {
  @Text({ min: 8, max: 40, doc: 'Random, and the same for every page of one browser.' }) device!: string;
  @Text({ min: 8, max: 40, doc: "Random. A page's new connection replaces its last." }) page!: string;
}

export class PolledMessages {
  @Json({ list: true }) messages!: object[];
}

export const openLiveSocket = route({
  method: 'GET',
  path: '/api/live/socket',
  summary: 'Watch matches over a WebSocket',
  access: 'anyone',
  query: StreamQuery,
  headers: { 'Sec-WebSocket-Protocol': '"frontrow", then optionally an access token, to be nudged as well.' },
});

export const openLiveStream = route({
  method: 'GET',
  path: '/api/live/stream',
  summary: 'Watch matches over server-sent events',
  access: 'anyone',
  query: StreamQuery,
  reply: 'text/event-stream',
});

export const pollLive = route({
  method: 'GET',
  path: '/api/live/poll',
  summary: 'Read what has happened in some matches since a cursor',
  access: 'anyone',
  query: PollQuery,
  reply: PolledMessages,
});
