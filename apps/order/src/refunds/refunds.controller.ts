import { notFound, Refusal } from '@frontrow/contracts';
import { readRefundOffer, readStaffRefundOffer, refundAnyOrder, refundOrder } from '@frontrow/contracts/order';
import type { Order, RefundOffer } from '@frontrow/contracts/order';
import { refundSucceeded, type RefundSucceeded } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { On, type Delivery } from '@frontrow/messaging';
import { derivedId } from '@frontrow/secrets';
import { idempotencyKey, RateLimits, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { OrderRow } from '../orders/order-row';
import { OrderViews } from '../orders/order-views';
import { BeginRefund, type RefundWish } from './begin-refund';
import { FinishRefund } from './finish-refund';
import { RefundOffers } from './refund-offers';
import { RefundRequestRow } from './refund-request-row';

export const FAN_REFUNDS_PER_MINUTE = 30;

@Controller()
export class RefundsController {
  constructor(
    private readonly database: Database,
    private readonly views: OrderViews,
    private readonly offers: RefundOffers,
    private readonly beginning: BeginRefund,
    private readonly finishing: FinishRefund,
    private readonly limits: RateLimits,
  ) {}

  @Serve(readRefundOffer)
  async offer({ caller, params }: Call<typeof readRefundOffer>): Promise<RefundOffer | Refusal> {
    const order = await this.views.find(caller.id, params.orderId);
    return order ? this.offers.make(this.database, order, { reason: 'fan' }) : notFound();
  }

  @Serve(readStaffRefundOffer)
  async staffOffer({ params, query }: Call<typeof readStaffRefundOffer>): Promise<RefundOffer | Refusal> {
    const order = await this.database.manager.findOneBy(OrderRow, { id: params.orderId });
    return order ? this.offers.make(this.database, order, { reason: 'staff', ...query }) : notFound();
  }

  @Serve(refundOrder)
  async refundOwn(call: Call<typeof refundOrder>): Promise<Order | Refusal> {
    const tooFast = await this.limits.refuseOver(FAN_REFUNDS_PER_MINUTE, 'refund', call.caller.id, 60_000);
    if (tooFast) return tooFast;
    const order = await this.views.find(call.caller.id, call.params.orderId);
    return this.refund(order, derivedId(call.caller.id, idempotencyKey(call)), { reason: 'fan', ...call.body });
  }

  @Serve(refundAnyOrder)
  async refundAny(call: Call<typeof refundAnyOrder>): Promise<Order | Refusal> {
    const order = await this.database.manager.findOneBy(OrderRow, { id: call.params.orderId });
    return this.refund(order, derivedId(call.caller.id, idempotencyKey(call)), { reason: 'staff', ...call.body });
  }

  @On(refundSucceeded)
  markRefunded({ refundId, refundedAt }: RefundSucceeded, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => tx.manager.update(RefundRequestRow, refundId, { refundedAt: new Date(refundedAt) }));
  }

  private async refund(order: OrderRow | null, key: string, wish: RefundWish): Promise<Order | Refusal> {
    if (!order) return notFound();
    const begun = await this.beginning.run(derivedId(order.id, key), order.id, wish);
    const refusal = begun instanceof Refusal ? begun : await this.finishing.run(begun);
    if (refusal) return refusal;
    const [after] = await this.views.complete(await this.database.manager.findBy(OrderRow, { id: order.id }));
    return after ?? notFound();
  }
}
