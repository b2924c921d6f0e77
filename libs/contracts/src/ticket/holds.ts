import { Flag, Id, Instant, Int, Nested, OneOf, Text } from '../fields';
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
export const notEnoughSeats = refusal('NOT_ENOUGH_SEATS', 409, 'There are not that many such seats left.');
export const splitNeeded = refusal('SPLIT_NEEDED', 409, 'The party cannot sit together. Ask again with allowSplit.');
/** Its `seats` are those that would be left alone. */
export const seatStranded = refusal('SEAT_STRANDED', 409, 'These seats would leave a single seat by itself.');

export class Party {
  @Int({ min: 1, max: MOST_SEATS_PER_ACCOUNT }) size!: number;
  @Text({ optional: true, min: 1, max: 64, doc: 'Any tier, if left out.' }) tierId?: string;
}

export class BestRequest extends Party {
  @OneOf(['A', 'B'], { optional: true, doc: "The zone of a match's first or second team." }) supporters?: 'A' | 'B';
  @Flag({ optional: true, doc: 'Take seats that are apart, if none are together.' }) allowSplit?: boolean;
}

export class AreaQuantity {
  @Int({ doc: 'The index of an unnumbered section.' }) section!: number;
  @Int({ min: 1, max: MOST_SEATS_PER_ACCOUNT }) quantity!: number;
}

export class HoldRequest {
  @Int({ optional: true, list: { max: MOST_SEATS_PER_ACCOUNT }, doc: 'Indexes in the layout.' }) seats?: number[];
  @Nested(AreaQuantity, { optional: true, list: { max: MOST_SEATS_PER_ACCOUNT } }) areas?: AreaQuantity[];
  @Nested(BestRequest, { optional: true, doc: 'Best available, in place of seats and areas.' }) best?: BestRequest;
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
  summary: 'Hold all of these seats, or the best available, or none',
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
