import { Flag, Id, Nested, OneOf, Text } from '../fields';
import { ShowHeading } from '../match/shows';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { MaskedPerson } from '../user/attendees';
import { Place } from './lines';

const route = routesOf('ticket');

export const ticketStatuses = ['valid', 'inside', 'exited', 'void'] as const;

/** All that a friend with the link sees. */
export class SharedTicket {
  @OneOf(ticketStatuses) status!: (typeof ticketStatuses)[number];
  @Nested(ShowHeading) show!: ShowHeading;
  @Nested(Place) place!: Place;
  @Nested(MaskedPerson) attendee!: MaskedPerson;
  @Text({ nullable: true, doc: 'What a wallet makes codes from. Null on a void ticket.' }) credential!: string | null;
}

export class Ticket extends SharedTicket {
  @Id() id!: string;
  @Id() orderId!: string;
  @Id() lineId!: string;
  @Text({ nullable: true, doc: 'Its share link, while it has one.' }) shareUrl!: string | null;
  @Flag({ doc: "It came by transfer, so its order is somebody else's." }) received!: boolean;
  @Flag({ doc: 'It is void because it was transferred to somebody else.' }) given!: boolean;
}

export const listTickets = route({
  method: 'GET',
  path: '/api/tickets',
  summary: 'List my tickets, newest first',
  access: 'fan',
  query: PageQuery,
  reply: pageOf(Ticket),
});

export const readTicket = route({
  method: 'GET',
  path: '/api/tickets/:ticketId',
  summary: 'Read one of my tickets',
  access: 'fan',
  reply: Ticket,
});

export class PrintedTicket extends Ticket {
  @Text({ doc: 'A fixed code, for paper.' }) printedCode!: string;
}

/** A ticket is printed if any of these names it. */
export class PrintRequest {
  @Id({ optional: true, list: { max: 1000 } }) ticketIds?: string[];
  @Id({ optional: true, list: { max: 1000 } }) lineIds?: string[];
  @Id({ optional: true, list: { max: 1000 } }) orderIds?: string[];
}

export class PrintRun {
  @Nested(PrintedTicket, { list: true, doc: 'In seat order, without void ones.' }) tickets!: PrintedTicket[];
}

export const printTickets = route({
  method: 'POST',
  path: '/api/admin/ticket-prints',
  summary: 'Get up to 5,000 tickets with their fixed codes',
  access: ['operator', 'support'],
  body: PrintRequest,
  reply: PrintRun,
});
