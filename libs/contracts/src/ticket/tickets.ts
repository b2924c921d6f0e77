import { Id, Nested, OneOf, Text } from '../fields';
import { ShowHeading } from '../match/shows';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { MaskedPerson } from '../user/attendees';
import { Place } from './lines';

const route = routesOf('ticket');

export const ticketStatuses = ['valid', 'inside', 'exited', 'void'] as const;

export class Ticket {
  @Id() id!: string;
  @Id() orderId!: string;
  @Id() lineId!: string;
  @OneOf(ticketStatuses) status!: (typeof ticketStatuses)[number];
  @Nested(ShowHeading) show!: ShowHeading;
  @Nested(Place) place!: Place;
  @Nested(MaskedPerson) attendee!: MaskedPerson;
  @Text({ nullable: true, doc: 'What a wallet makes codes from. Null on a void ticket.' }) credential!: string | null;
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

export const printTicket = route({
  method: 'POST',
  path: '/api/admin/tickets/:ticketId/print',
  summary: 'Get a ticket with its fixed code',
  access: ['operator', 'support'],
  reply: PrintedTicket,
});
