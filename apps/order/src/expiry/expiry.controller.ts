import type { Refusal } from '@frontrow/contracts';
import { cancelOrder, settleOverdueHold, type HoldFate, type Order } from '@frontrow/contracts/order';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { LapseOrders } from './lapse-orders';

@Controller()
export class ExpiryController {
  constructor(private readonly lapsing: LapseOrders) {}

  @Serve(cancelOrder)
  cancel({ caller, params }: Call<typeof cancelOrder>): Promise<Order | Refusal> {
    return this.lapsing.cancel(caller.id, params.orderId);
  }

  @Serve(settleOverdueHold)
  async settleHold({ params }: Call<typeof settleOverdueHold>): Promise<HoldFate> {
    return { lapsed: await this.lapsing.settleHold(params.orderId, params.holdId) };
  }
}
