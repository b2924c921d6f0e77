import { Flag, Int, Text } from '../fields';
import { routesOf } from '../route';

const route = routesOf('ticket');

export class AvailabilityQuery {
  @Text({ optional: true, max: 40, doc: 'The version that the client has.' }) since?: string;
}

/** Has either `bitmap` or `flipped`. */
export class Availability {
  @Text() version!: string;
  @Int() free!: number;
  @Int({ doc: 'Seats that may yet come back.' }) held!: number;
  @Text({ optional: true, doc: 'Base64. One bit a seat, lowest first; set means free.' }) bitmap?: string;
  @Int({ optional: true, list: true, doc: 'The seats whose bit differs from that in `since`.' }) flipped?: number[];
}

export const readAvailability = route({
  method: 'GET',
  path: '/api/shows/:showId/availability',
  summary: 'Read which seats are free, or what has changed since a version',
  access: 'anyone',
  query: AvailabilityQuery,
  reply: Availability,
});

export class SoldOut {
  @Flag({ doc: 'No seat is free or held. It may be 5 s old.' }) soldOut!: boolean;
}

export const readSoldOut = route({
  method: 'GET',
  path: '/api/shows/:showId/sold-out',
  summary: 'Read whether a show is sold out',
  access: 'anyone',
  reply: SoldOut,
});
