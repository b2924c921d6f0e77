import { Flag, Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { MOST_LINES_PER_VOIDING } from '../ticket/voids';
import { Order, OrderLine } from './orders';

const route = routesOf('order');
const refunders = ['operator', 'support', 'finance'] as const;

export const orderNotPaid = refusal('ORDER_NOT_PAID', 409, 'Only a paid order can be refunded.');
export const refundsClosed = refusal('REFUNDS_CLOSED', 409, 'These tickets can no longer be refunded.');
export const alreadyRefunded = refusal('ALREADY_REFUNDED', 409, 'This ticket has been refunded already.');
export const attendeeRefunded = refusal('ATTENDEE_REFUNDED', 409, 'An attendee gets one refund for this show.');
export const ticketTransferred = refusal('TICKET_TRANSFERRED', 409, 'This ticket now belongs to someone else.');
export const feeChanged = refusal('FEE_CHANGED', 409, 'The fee is not the one that was confirmed. Nothing was done.');

export const refundObstacles = ['refunded', 'transferred', 'attendee_refunded'] as const;

export class LineOffer extends OrderLine {
  @Int({ doc: 'With `feeFen`, exactly what was paid here for it.' }) refundFen!: number;
  @Int() feeFen!: number;
  @OneOf(refundObstacles, { nullable: true }) obstacle!: (typeof refundObstacles)[number] | null;
}

export class RefundDeadline {
  @Instant() until!: string;
  @Int() feePercent!: number;
}

export class RefundOffer {
  @Nested(RefundDeadline, { list: true, doc: 'The fee now, then those to come. Empty once the fan cannot refund.' })
  deadlines!: RefundDeadline[];
  @Int({ doc: 'The fee in `lines`.' }) feePercent!: number;
  @Flag({ doc: "Whether a refund now would be its attendee's only one for the show." }) oncePerAttendee!: boolean;
  @Nested(LineOffer, { list: true }) lines!: LineOffer[];
}

export const readRefundOffer = route({
  method: 'GET',
  path: '/api/orders/:orderId/refund-offer',
  summary: 'Read what each ticket of my order would give back now',
  access: 'fan',
  reply: RefundOffer,
});

export class LineChoice {
  @Id({ list: { min: 1, max: MOST_LINES_PER_VOIDING } }) lineIds!: string[];
}

export class FanRefund extends LineChoice {
  @Int({ doc: 'For these lines together, as the fan saw it.' }) feeFen!: number;
}

export const refundOrder = route({
  method: 'POST',
  path: '/api/orders/:orderId/refunds',
  summary: 'Refund tickets of my order: all of those named, or none',
  access: 'fan',
  idempotent: true,
  body: FanRefund,
  reply: Order,
});

export class ReceivedRefundOffer {
  @Instant({ nullable: true, doc: 'The end of the free refunds of a postponement. Null outside them.' })
  until!: string | null;
}

export const readReceivedRefundOffer = route({
  method: 'GET',
  path: '/api/received-lines/:lineId/refund-offer',
  summary: 'Read whether I can give up a ticket that was transferred to me',
  access: 'fan',
  reply: ReceivedRefundOffer,
});

export const refundReceived = route({
  method: 'POST',
  path: '/api/received-lines/:lineId/refunds',
  summary: 'Give up a ticket that was transferred to me, after a postponement. Its buyer is refunded in full',
  access: 'fan',
  idempotent: true,
});

export class StaffOfferQuery {
  @Int({ optional: true, max: 100, doc: "By default the fan's fee now, or 0 if they can no longer refund." })
  feePercent?: number;
}

export const readStaffRefundOffer = route({
  method: 'GET',
  path: '/api/admin/orders/:orderId/refund-offer',
  summary: 'Read what each ticket of an order would give back',
  access: refunders,
  query: StaffOfferQuery,
  reply: RefundOffer,
});

export class StaffRefund extends LineChoice {
  @Int({ max: 100 }) feePercent!: number;
  @Text({ min: 1, max: 500, pattern: /\S/, doc: 'Why, for the record.' }) note!: string;
}

export const refundAnyOrder = route({
  method: 'POST',
  path: '/api/admin/orders/:orderId/refunds',
  summary: 'Refund tickets at any time and fee. Comps and outside sales are voided, and no money moves',
  access: refunders,
  idempotent: true,
  body: StaffRefund,
  reply: Order,
});

export class RefundProgress {
  @Int({ doc: 'Paid or not.' }) orders!: number;
  @Int({ doc: 'Of a cancelled show: those whose tickets are void and whose refunds are on record.' })
  ordersWoundUp!: number;
  @Int() refunds!: number;
  @Int() refundsFen!: number;
  @Int({ doc: 'Confirmed by their channel.' }) refunded!: number;
  @Int() refundedFen!: number;
}

export const readRefundProgress = route({
  method: 'GET',
  path: '/api/admin/shows/:showId/refund-progress',
  summary: "Count a show's refunds, and follow its cancellation",
  access: refunders,
  reply: RefundProgress,
});
