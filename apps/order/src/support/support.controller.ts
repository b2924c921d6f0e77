import { notFound, type Page, type Refusal } from '@frontrow/contracts';
import { readOrderBuyer, readOrderStory, reclaimDocument, revealOrder, searchOrders } from '@frontrow/contracts/order';
import type { FoundOrder, OrderBuyer, OrderStory, RevealedOrder } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { idempotencyKey, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { OrderRow } from '../orders/order-row';
import { OrderPeople } from './order-people';
import { OrderStories } from './order-stories';
import { ReclaimDocument } from './reclaim-document';
import { SearchOrders } from './search-orders';

@Controller()
export class SupportController {
  constructor(
    private readonly database: Database,
    private readonly searching: SearchOrders,
    private readonly stories: OrderStories,
    private readonly people: OrderPeople,
    private readonly reclaiming: ReclaimDocument,
  ) {}

  @Serve(searchOrders)
  search({ body }: Call<typeof searchOrders>): Promise<Page<FoundOrder> | Refusal> {
    return this.searching.run(body);
  }

  @Serve(readOrderStory)
  story({ params }: Call<typeof readOrderStory>): Promise<OrderStory | Refusal> {
    return this.withOrder(params, (order) => this.stories.tell(order));
  }

  @Serve(readOrderBuyer)
  buyer({ params }: Call<typeof readOrderBuyer>): Promise<OrderBuyer | Refusal> {
    return this.withOrder(params, (order) => this.people.buyer(order));
  }

  @Serve(revealOrder)
  reveal({ params }: Call<typeof revealOrder>): Promise<RevealedOrder | Refusal> {
    return this.withOrder(params, (order) => this.people.reveal(order));
  }

  @Serve(reclaimDocument)
  reclaim(call: Call<typeof reclaimDocument>): Promise<Refusal | undefined> {
    const { caller, params, body } = call;
    const refundId = derivedId('reclaim', params.lineId, caller.id, idempotencyKey(call));
    return this.withOrder(params, ({ id }) => this.reclaiming.run(refundId, id, params.lineId, body.note));
  }

  private async withOrder<T>(params: { orderId: string }, work: (order: OrderRow) => Promise<T>): Promise<T | Refusal> {
    const order = await this.database.manager.findOneBy(OrderRow, { id: params.orderId });
    return order ? work(order) : notFound();
  }
}
