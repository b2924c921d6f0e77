import { Id, Instant, Int, Nested } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';
import { Place } from './lines';

const route = routesOf('ticket');

export const seatStillContested = refusal('SEAT_STILL_CONTESTED', 409, 'The seat still has more than one owner.');

export class SeatInDoubt {
  @Id() showId!: string;
  @Int() seat!: number;
}

export const quarantineSeat = route({
  method: 'POST',
  path: '/internal/quarantined-seats',
  summary: 'Take a seat whose owner is in doubt off sale, and say where it is',
  access: 'service',
  body: SeatInDoubt,
  reply: Place,
});

export class QuarantinedSeat {
  @Id() showId!: string;
  @Nested(Words) showTitle!: Words;
  @Nested(Place) place!: Place;
  @Instant() since!: string;
}

export const listQuarantinedSeats = route({
  method: 'GET',
  path: '/api/admin/quarantined-seats',
  summary: 'List the seats that are off sale because their owner is in doubt',
  access: ['finance', 'operator'],
  query: PageQuery,
  reply: pageOf(QuarantinedSeat),
});

export const releaseQuarantinedSeat = route({
  method: 'POST',
  path: '/api/admin/quarantined-seats/releases',
  summary: 'Give a quarantined seat to its one live ticket or hold, or put it back on sale if it has none',
  access: ['finance', 'operator'],
  body: SeatInDoubt,
});
