import { event } from '../event';
import { Id, Nested, OneOf } from '../fields';
import { ShowHeading } from '../match/shows';
import { routesOf } from '../route';
import { MaskedPerson } from '../user/attendees';
import { Place } from './lines';
import { ticketStatuses } from './tickets';

const route = routesOf('ticket');

/** Without anything that would let its reader through a gate. */
export class TicketRecord {
  @Id() id!: string;
  @OneOf(ticketStatuses) status!: (typeof ticketStatuses)[number];
  @Nested(ShowHeading) show!: ShowHeading;
  @Nested(Place) place!: Place;
  @Nested(MaskedPerson) attendee!: MaskedPerson;
}

export class AccountTickets {
  @Nested(TicketRecord, { list: true }) tickets!: TicketRecord[];
}

export const readAccountTickets = route({
  method: 'GET',
  path: '/internal/accounts/:accountId/tickets',
  summary: "Read all of an account's tickets",
  access: 'service',
  reply: AccountTickets,
});

export const checkNoSeats = route({
  method: 'GET',
  path: '/internal/accounts/:accountId/no-seats',
  summary: 'Refuse with TICKETS_LIVE or SEATS_HELD if this account has a seat at a show that is still to end',
  access: 'service',
});

export class DocumentsErased {
  @Id() showId!: string;
}

/** The show is long enough over. Every app that keeps its documents follows. */
export const documentsErased = event('ticket', 'documents.erased', DocumentsErased);
