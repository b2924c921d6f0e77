import { notFound, Refusal } from '@frontrow/contracts';
import { readReceivedRefundOffer, refundReceived, type ReceivedRefundOffer } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { idempotencyKey, RateLimits, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { OrderLineRow, OrderRow } from '../orders/order-row';
import { BeginRefund } from './begin-refund';
import { FinishRefund } from './finish-refund';
import { RefundOffers } from './refund-offers';
import { FAN_REFUNDS_PER_MINUTE } from './refunds.controller';

/** A transferred ticket is its receiver's to give up, and never its buyer's. The receiver sees nothing of the order. */
@Controller()
export class ReceivedRefundsController {
  constructor(
    private readonly database: Database,
    private readonly offers: RefundOffers,
    private readonly beginning: BeginRefund,
    private readonly finishing: FinishRefund,
    private readonly limits: RateLimits,
  ) {}

  @Serve(readReceivedRefundOffer)
  async offer({ caller, params }: Call<typeof readReceivedRefundOffer>): Promise<ReceivedRefundOffer | Refusal> {
    const order = await this.findOrder(caller.id, params.lineId);
    const offer = order ? await this.offers.make(this.database, order, { reason: 'receiver' }) : notFound();
    return offer instanceof Refusal ? offer : { until: offer.deadlines[0]?.until ?? null };
  }

  @Serve(refundReceived)
  async refund(call: Call<typeof refundReceived>): Promise<Refusal | undefined> {
    const { caller, params } = call;
    const tooFast = await this.limits.refuseOver(FAN_REFUNDS_PER_MINUTE, 'refund', caller.id, 60_000);
    if (tooFast) return tooFast;
    const order = await this.findOrder(caller.id, params.lineId);
    if (!order) return notFound();
    const id = derivedId(order.id, caller.id, idempotencyKey(call));
    const begun = await this.beginning.run(id, order.id, { reason: 'receiver', lineIds: [params.lineId], feeFen: 0 });
    return begun instanceof Refusal ? begun : this.finishing.run(begun);
  }

  private async findOrder(receiverId: string, lineId: string): Promise<OrderRow | null> {
    const line = await this.database.manager.findOneBy(OrderLineRow, { id: lineId, receiverId });
    return line && this.database.manager.findOneBy(OrderRow, { id: line.orderId });
  }
}
