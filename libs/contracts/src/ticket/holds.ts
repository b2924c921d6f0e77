import { Id, Instant, Int, Nested, OneOf } from '../fields';
import { MOST_SEATS_PER_ACCOUNT } from '../match/shows';
import { pageOf } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { PASS_HEADER } from './admission';

const route = routesOf('ticket');

export const seatTaken = refusal('SEAT_TAKEN', 409, 'Someone else has one of these seats.');
export const areaFull = refusal('AREA_FULL', 409, 'The area does not have that many places left.');
export const holdOpen = refusal('HOLD_OPEN', 409, 'You already hold seats for this show. Finish or drop that hold.');
export const holdEnded = refusal('HOLD_ENDED', 409, 'The hold has ended.');
export const holdOrdered = refusal('HOLD_ORDERED', 409, 'The hold already has an order.');
export const capReached = refusal('CAP_REACHED', 409, 'That is more tickets than one account may have for this show.');

export class AreaQuantity {
  @Int({ doc: 'The index of an unnumbered section.' }) section!: number;
  @Int({ min: 1, max: MOST_SEATS_PER_ACCOUNT }) quantity!: number;
}

export class HoldRequest {
  @Int({ optional: true, list: { max: MOST_SEATS_PER_ACCOUNT }, doc: 'Indexes in the layout.' }) seats?: number[];
  @Nested(AreaQuantity, { optional: true, list: { max: MOST_SEATS_PER_ACCOUNT } }) areas?: AreaQuantity[];
}

export const holdStatuses = ['open', 'attached', 'confirmed', 'released', 'expired'] as const;

export class Hold {
  @Id() id!: string;
  @Id() showId!: string;
  @OneOf(holdStatuses) status!: (typeof holdStatuses)[number];
  @Int({ list: true, doc: 'Ascending, with the hidden seats of unnumbered areas.' }) seats!: number[];
  @Instant() expiresAt!: string;
  @Id({ nullable: true }) orderId!: string | null;
}

export const holdSeats = route({
  method: 'POST',
  path: '/api/shows/:showId/holds',
  summary: 'Hold all of these seats, or none',
  access: 'fan',
  idempotent: true,
  headers: { [PASS_HEADER]: "The pass for the show's sale." },
  body: HoldRequest,
  reply: Hold,
});

export const listHolds = route({
  method: 'GET',
  path: '/api/holds',
  summary: 'List my holds that are open or waiting for payment',
  access: 'fan',
  reply: pageOf(Hold),
});

export const dropHold = route({
  method: 'DELETE',
  path: '/api/holds/:holdId',
  summary: 'Give up a hold that has no order',
  access: 'fan',
});
