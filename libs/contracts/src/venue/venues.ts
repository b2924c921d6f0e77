import { event } from '../event';
import { Id, Int, Nested, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';

const route = routesOf('venue');

export const unknownTimeZone = refusal('UNKNOWN_TIME_ZONE', 400, 'This is not the name of a time zone.');

export class VenueInput {
  @Nested(Words) name!: Words;
  @Nested(Words) address!: Words;
  @Text({ min: 1, max: 64, doc: 'An IANA zone, such as Asia/Shanghai.' }) timeZone!: string;
}

export class Venue extends VenueInput {
  @Id() id!: string;
  @Int({ doc: 'Rises with every change.' }) version!: number;
}

export const venueChanged = event('venue', 'venue.changed', Venue);

export const listVenues = route({
  method: 'GET',
  path: '/api/admin/venues',
  summary: 'List the venues, newest first',
  access: ['operator'],
  query: PageQuery,
  reply: pageOf(Venue),
});

export const createVenue = route({
  method: 'POST',
  path: '/api/admin/venues',
  summary: 'Add a venue',
  access: ['operator'],
  body: VenueInput,
  reply: Venue,
  idempotent: true,
});

export const readVenue = route({
  method: 'GET',
  path: '/api/admin/venues/:venueId',
  summary: 'Read a venue',
  access: ['operator'],
  reply: Venue,
});

export const changeVenue = route({
  method: 'PUT',
  path: '/api/admin/venues/:venueId',
  summary: "Change a venue's name, address or time zone",
  access: ['operator'],
  body: VenueInput,
  reply: Venue,
});
