import { event } from '../event';
import { Flag, Id, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { LineStanding } from '../ticket/changes';
import { Person } from '../user/attendees';
import { Moments } from './moments';
import { Order } from './orders';

const route = routesOf('order');
const helpers = ['operator', 'support'] as const;
const readers = [...helpers, 'finance'] as const;

export class OrderSearch extends PageQuery {
  @Text({ min: 1, max: 60, doc: 'An order number, a phone number or a document number.' }) text!: string;
}

export class FoundOrder extends Order {
  @Id({ list: true, doc: 'The lines that name the document, or were transferred to the phone.' })
  matchedLineIds!: string[];
}

export const searchOrders = route({
  method: 'POST',
  path: '/api/admin/order-searches',
  summary: 'Find orders of any status, newest first. It is a POST to keep the number out of the address',
  access: readers,
  audit: 'none',
  body: OrderSearch,
  reply: pageOf(FoundOrder),
});

const storyApps = ['payment', 'ticket', 'notify'] as const;

export class OrderStory extends Moments {
  @Nested(Order) order!: Order;
  @Nested(LineStanding, { list: true }) standings!: LineStanding[];
  @OneOf(storyApps, { list: true, doc: 'The apps that did not answer, whose part is missing.' })
  away!: (typeof storyApps)[number][];
}

export const readOrderStory = route({
  method: 'GET',
  path: '/api/admin/orders/:orderId',
  summary: 'Read any order with its tickets and its timeline',
  access: readers,
  reply: OrderStory,
});

export class OrderBuyer {
  @Flag({ doc: 'False when nobody bought it here, or the account has been deleted.' }) hasAccount!: boolean;
  @Text({ nullable: true }) maskedPhone!: string | null;
}

export const readOrderBuyer = route({
  method: 'GET',
  path: '/api/admin/orders/:orderId/buyer',
  summary: 'Read who bought an order, masked',
  access: readers,
  reply: OrderBuyer,
});

export class LinePerson extends Person {
  @Id() lineId!: string;
}

export class RevealedOrder {
  @Text({ nullable: true }) phone!: string | null;
  @Nested(LinePerson, { list: true, doc: 'Without those that have been erased.' }) people!: LinePerson[];
}

export const revealOrder = route({
  method: 'POST',
  path: '/api/admin/orders/:orderId/reveals',
  summary: "Read an order's phone, names and documents in the clear",
  access: helpers,
  audit: 'unmasking',
  reply: RevealedOrder,
});

export class MisuseReport {
  @Text({ min: 1, max: 500, pattern: /\S/, doc: "How the owner's identity was checked." }) note!: string;
}

export const reclaimDocument = route({
  method: 'POST',
  path: '/api/admin/orders/:orderId/lines/:lineId/reclaim',
  summary: "Void and fully refund a line that uses a stranger's document, and tell its buyer",
  access: helpers,
  idempotent: true,
  body: MisuseReport,
});

export class TicketWithdrawn {
  @Id() orderId!: string;
  @Id() showId!: string;
  @Id({ doc: 'Who is to be told.' }) accountId!: string;
}

/** The owner of its document did not agree to the purchase. */
export const documentReclaimed = event('order', 'document.reclaimed', TicketWithdrawn);
/** Its holder got it by transfer, so no news of a refund will reach them. */
export const receivedTicketVoided = event('order', 'received-ticket.voided', TicketWithdrawn);
