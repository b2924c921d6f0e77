import { Flag, Id, Instant, Nested, Text } from '../fields';
import { ShowHeading } from '../match/shows';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Replacement } from './changes';
import { Place } from './lines';

const route = routesOf('ticket');

export const transferNotAllowed = refusal('TRANSFER_NOT_ALLOWED', 409, 'This ticket cannot be transferred.');
export const transferEnded = refusal('TRANSFER_ENDED', 410, 'This offer was withdrawn, has run out or has been taken.');
export const ownTransfer = refusal('OWN_TRANSFER', 409, 'This ticket is yours already.');

export class TransferLink {
  @Text({ doc: 'The first fan to accept here gets the ticket.' }) url!: string;
  @Instant() expiresAt!: string;
}

export class TransferStanding {
  @Flag() allowed!: boolean;
  @Nested(TransferLink, { nullable: true }) offer!: TransferLink | null;
}

export const readTransferStanding = route({
  method: 'GET',
  path: '/api/tickets/:ticketId/transfer',
  summary: 'Read whether my ticket can be transferred, and its open offer',
  access: 'fan',
  reply: TransferStanding,
});

export const offerTransfer = route({
  method: 'PUT',
  path: '/api/tickets/:ticketId/transfer',
  summary: 'Offer my ticket to whoever I send the link. It stays mine until they accept',
  access: 'fan',
  reply: TransferLink,
});

export const withdrawTransfer = route({
  method: 'DELETE',
  path: '/api/tickets/:ticketId/transfer',
  summary: 'Withdraw my offer. TRANSFER_ENDED means that it has been accepted',
  access: 'fan',
});

export class TransferOffer {
  @Nested(ShowHeading) show!: ShowHeading;
  @Nested(Place) place!: Place;
  @Instant() expiresAt!: string;
  @Flag({ doc: 'Whether the caller made it.' }) mine!: boolean;
}

export const readTransferOffer = route({
  method: 'GET',
  path: '/api/transfers/:transferId',
  summary: 'Read the ticket that I have been offered',
  access: 'fan',
  reply: TransferOffer,
});

export class TransferAcceptance {
  @Id({ doc: 'One of my attendees.' }) attendeeId!: string;
}

export const acceptTransfer = route({
  method: 'POST',
  path: '/api/transfers/:transferId/acceptance',
  summary: 'Take an offered ticket, for an attendee of mine',
  access: 'fan',
  idempotent: true,
  body: TransferAcceptance,
  reply: Replacement,
});
