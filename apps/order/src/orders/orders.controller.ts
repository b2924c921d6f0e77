import type { Page, Refusal } from '@frontrow/contracts';
import { listOrders, readOrder, type Order } from '@frontrow/contracts/order';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { OrderViews } from './order-views';

@Controller()
export class OrdersController {
  constructor(private readonly views: OrderViews) {}

  @Serve(listOrders)
  list({ caller, query }: Call<typeof listOrders>): Promise<Page<Order> | Refusal> {
    return this.views.list(caller.id, query);
  }

  @Serve(readOrder)
  read({ caller, params }: Call<typeof readOrder>): Promise<Order | Refusal> {
    return this.views.read(caller.id, params.orderId);
  }
}
