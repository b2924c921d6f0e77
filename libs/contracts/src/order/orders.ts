import { Flag, Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { MOST_SEATS_PER_ACCOUNT, ShowHeading } from '../match/shows';
import { pageOf, PageQuery } from '../page';
import { PaymentChoice, PaymentStart } from '../payment/payments';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Place } from '../ticket/lines';
import { MaskedPerson } from '../user/attendees';
import { RefundRequestView } from './refund-requests';

const route = routesOf('order');

export const orderClosed = refusal('ORDER_CLOSED', 409, 'The order is no longer waiting for payment.');

export const orderStatuses = ['pending', 'paid', 'issued', 'unfulfilled', 'refunded', 'expired', 'cancelled'] as const;
export const orderSources = ['site', 'comp', 'outside'] as const;

export class SeatAttendee {
  @Int() seat!: number;
  @Id() attendeeId!: string;
}

export class OrderRequest {
  @Id() holdId!: string;
  @Nested(SeatAttendee, { list: { min: 1, max: MOST_SEATS_PER_ACCOUNT }, doc: 'One for each held seat.' })
  lines!: SeatAttendee[];
  @Text({ optional: true, min: 1, max: 64 }) couponCode?: string;
}

export class OrderLine {
  @Id() id!: string;
  @Nested(Place) place!: Place;
  @Nested(MaskedPerson) attendee!: MaskedPerson;
  @Int() priceFen!: number;
  @Int() discountFen!: number;
  @Instant({ nullable: true, doc: 'When it was refunded, or ended without money.' }) voidedAt!: string | null;
  @Flag({ doc: 'Its ticket now belongs to another account.' }) transferred!: boolean;
}

export class Order {
  @Id() id!: string;
  @OneOf(orderStatuses, { doc: '`paid` lasts until the tickets are issued. An `unfulfilled` order is refunded.' })
  status!: (typeof orderStatuses)[number];
  @OneOf(orderSources) source!: (typeof orderSources)[number];
  @Nested(ShowHeading) show!: ShowHeading;
  @Nested(OrderLine, { list: true }) lines!: OrderLine[];
  @Int() totalFen!: number;
  @Nested(RefundRequestView, { list: true }) refunds!: RefundRequestView[];
  @Instant() createdAt!: string;
  @Instant() expiresAt!: string;
  @Instant({ nullable: true }) paidAt!: string | null;
}

export const placeOrder = route({
  method: 'POST',
  path: '/api/orders',
  summary: 'Turn a hold into an order. A hold has one order, however often this is sent',
  access: 'fan',
  idempotent: true,
  body: OrderRequest,
  reply: Order,
});

export const listOrders = route({
  method: 'GET',
  path: '/api/orders',
  summary: 'List my orders, newest first',
  access: 'fan',
  query: PageQuery,
  reply: pageOf(Order),
});

export const readOrder = route({
  method: 'GET',
  path: '/api/orders/:orderId',
  summary: 'Read one of my orders',
  access: 'fan',
  reply: Order,
});

export const cancelOrder = route({
  method: 'POST',
  path: '/api/orders/:orderId/cancel',
  summary: 'Give up an unpaid order',
  access: 'fan',
  reply: Order,
});

export const payOrder = route({
  method: 'POST',
  path: '/api/orders/:orderId/payments',
  summary: 'Start an attempt to pay. The channel sends the fan back to /orders/{orderId}/result',
  access: 'fan',
  idempotent: true,
  body: PaymentChoice,
  reply: PaymentStart,
});
