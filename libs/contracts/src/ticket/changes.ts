import { event } from '../event';
import { Flag, Id, Int, Nested, OneOf } from '../fields';
import { Moments } from '../order/moments';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { MaskedPerson, NewAttendee, Person } from '../user/attendees';
import { Place } from './lines';
import { ticketStatuses } from './tickets';

const route = routesOf('ticket');
const helpers = ['operator', 'support'] as const;

export const nobodyToTell = refusal('NOBODY_TO_TELL', 409, 'No account holds this ticket. Send its link, or print it.');

export const lineChangeKinds = ['moved', 'corrected', 'transferred'] as const;
export type LineChangeKind = (typeof lineChangeKinds)[number];

export class Replacement {
  @Id({ doc: "The line's new ticket." }) ticketId!: string;
}

export class SeatMove {
  @Int({ doc: 'A seat that is on sale. The price stays what was paid.' }) seat!: number;
}

export const moveTicket = route({
  method: 'POST',
  path: '/api/admin/tickets/:ticketId/move',
  summary: 'Replace a ticket with one for another seat',
  access: helpers,
  idempotent: true,
  body: SeatMove,
  reply: Replacement,
});

export const correctAttendee = route({
  method: 'POST',
  path: '/api/admin/tickets/:ticketId/correction',
  summary: 'Replace a ticket with one for a corrected name or document',
  access: helpers,
  idempotent: true,
  body: NewAttendee,
  reply: Replacement,
});

export const resendTicket = route({
  method: 'POST',
  path: '/api/admin/tickets/:ticketId/resend',
  summary: "Tell a ticket's holder again where to find it",
  access: helpers,
  idempotent: true,
});

export class TicketNews {
  @Id() orderId!: string;
  @Id() showId!: string;
  @Id() lineId!: string;
  @Id({ nullable: true, doc: 'Who holds it now.' }) accountId!: string | null;
}

export class LineChanged extends TicketNews {
  @OneOf(lineChangeKinds) kind!: LineChangeKind;
  @Id({ nullable: true, doc: 'Its buyer, once it has been transferred.' }) giverId!: string | null;
}

export const lineChanged = event('ticket', 'line.changed', LineChanged);
export const ticketResent = event('ticket', 'ticket.resent', TicketNews);

export class LineRevision {
  @Int({ doc: 'How often it has been changed.' }) revision!: number;
  @Nested(Place) place!: Place;
  @Nested(Person, { nullable: true, doc: 'Null if no change named one, or it has been erased.' })
  person!: Person | null;
  @Id({ nullable: true }) receiverId!: string | null;
}

export const readLineRevision = route({
  method: 'GET',
  path: '/internal/lines/:lineId/revision',
  summary: 'Read what a line has become through all of its changes',
  access: 'service',
  reply: LineRevision,
});

export class LineStanding {
  @Id() lineId!: string;
  @Nested(Place) place!: Place;
  @Nested(MaskedPerson) attendee!: MaskedPerson;
  @Id({ nullable: true, doc: 'Its live ticket.' }) ticketId!: string | null;
  @OneOf(ticketStatuses, { nullable: true, doc: 'Null if it was neither issued nor voided.' })
  status!: (typeof ticketStatuses)[number] | null;
  @Flag() transferred!: boolean;
  @Flag({ doc: 'Otherwise its guest has it by link or on paper.' }) inWallet!: boolean;
}

export class TicketStory extends Moments {
  @Nested(LineStanding, { list: true }) standings!: LineStanding[];
}

export const readTicketStory = route({
  method: 'GET',
  path: '/internal/orders/:orderId/tickets',
  summary: "Read how an order's lines stand, and what has happened to their tickets",
  access: 'service',
  reply: TicketStory,
});
