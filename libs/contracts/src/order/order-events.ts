import { event } from '../event';
import { Flag, Id, Int, Nested } from '../fields';
import { routesOf } from '../route';

const route = routesOf('order');

export class OrderHold {
  @Id() orderId!: string;
  @Id() accountId!: string;
  @Id() showId!: string;
  @Id() holdId!: string;
}

export class PaidLine {
  @Id() lineId!: string;
  @Int() priceFen!: number;
  @Int() discountFen!: number;
}

export class OrderPaid extends OrderHold {
  @Id({ nullable: true, doc: 'Set when a late capture revives the order; `holdId` is then new.' })
  lapsedHoldId!: string | null;
  @Id({ nullable: true, doc: 'Null when there was nothing to pay.' }) paymentId!: string | null;
  @Int() totalFen!: number;
  @Nested(PaidLine, { list: true }) lines!: PaidLine[];
}

export const orderPaid = event('order', 'order.paid', OrderPaid);
/** It expired or was cancelled, so its hold ends. */
export const orderLapsed = event('order', 'order.lapsed', OrderHold);

export class HoldFate {
  @Flag({ doc: 'False while the order is paid or may still be.' }) lapsed!: boolean;
}

export const settleOverdueHold = route({
  method: 'PUT',
  path: '/internal/orders/:orderId/holds/:holdId/expiry',
  summary: "Commit an overdue order's expiry, even if the order was never stored",
  access: 'service',
  reply: HoldFate,
});
