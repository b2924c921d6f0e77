import { event } from '../event';
import { Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Hold, Party } from './holds';

const route = routesOf('ticket');

export const seatsStillFree = refusal('SEATS_STILL_FREE', 409, 'There are seats for this party on sale now.');
export const alreadyWaiting = refusal('ALREADY_WAITING', 409, 'You are on this waiting list for another party.');
export const releaseOutsideSale = refusal('RELEASE_OUTSIDE_SALE', 409, 'Choose a future time while the sale is open.');

/** Counting further would cost every fan who asks a scan of the whole list. */
export const LAST_COUNTED_PLACE = 1000;
const entryStatuses = ['waiting', 'offered', 'bought', 'passed', 'left'] as const;

export class WaitingEntry {
  @OneOf(entryStatuses) status!: (typeof entryStatuses)[number];
  @Int() size!: number;
  @Text({ nullable: true }) tierId!: string | null;
  @Int({ nullable: true, doc: `1 for the first who waits. Null after ${LAST_COUNTED_PLACE}, and when not waiting.` })
  place!: number | null;
  @Nested(Hold, { nullable: true, doc: 'Order or drop it like any other hold.' }) offer!: Hold | null;
}

export class WaitingStanding {
  @Nested(WaitingEntry, { nullable: true, doc: 'My latest entry for this show.' }) entry!: WaitingEntry | null;
}

export const readWaiting = route({
  method: 'GET',
  path: '/api/shows/:showId/waiting-list',
  summary: "Read my place on a show's waiting list, or my offer",
  access: 'fan',
  reply: WaitingStanding,
});

export const joinWaitingList = route({
  method: 'PUT',
  path: '/api/shows/:showId/waiting-list',
  summary: 'Wait for seats that are all taken. Joining again keeps the place',
  access: 'fan',
  body: Party,
  reply: WaitingStanding,
});

export const leaveWaitingList = route({
  method: 'DELETE',
  path: '/api/shows/:showId/waiting-list',
  summary: 'Stop waiting. To decline an offer, drop its hold',
  access: 'fan',
});

export class SecondRelease {
  @Instant({ nullable: true, doc: 'Null while returned seats go to the waiting list.' }) releaseAt!: string | null;
}

export const readSecondRelease = route({
  method: 'GET',
  path: '/api/shows/:showId/second-release',
  summary: 'Read when returned seats go on sale together, if they are being gathered',
  access: 'anyone',
  reply: SecondRelease,
});

export const setSecondRelease = route({
  method: 'PUT',
  path: '/api/admin/shows/:showId/second-release',
  summary: 'Gather returned seats until an announced time, or go back to the waiting list',
  access: ['operator'],
  body: SecondRelease,
});

export class WaitingDemand {
  @Text({ nullable: true, doc: 'Null for those who take any tier.' }) tierId!: string | null;
  @Int() parties!: number;
  @Int() seats!: number;
}

export class WaitingSummary extends SecondRelease {
  @Nested(WaitingDemand, { list: true }) demand!: WaitingDemand[];
  @Int({ doc: 'Offers that are open or being paid for.' }) offered!: number;
  @Int() bought!: number;
  @Int() passed!: number;
  @Int({ doc: 'Returned seats that are kept off sale, for the list or the release.' }) keptSeats!: number;
}

export const readWaitingSummary = route({
  method: 'GET',
  path: '/api/admin/shows/:showId/waiting-list',
  summary: 'Read who waits for what, and how offers have ended',
  access: ['operator', 'support'],
  reply: WaitingSummary,
});

export class SeatsOffered {
  @Id() accountId!: string;
  @Id() showId!: string;
  @Int() size!: number;
  @Instant() expiresAt!: string;
}

export const seatsOffered = event('ticket', 'seats.offered', SeatsOffered);
