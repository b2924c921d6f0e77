import type { Refusal } from '@frontrow/contracts';
import { payOrder, placeOrder, type Order } from '@frontrow/contracts/order';
import type { PaymentStart } from '@frontrow/contracts/payment';
import { Defence, idempotencyKey, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { PayOrder } from './pay-order';
import { PlaceOrder } from './place-order';

@Controller()
export class CheckoutController {
  constructor(
    private readonly placing: PlaceOrder,
    private readonly paying: PayOrder,
    private readonly defence: Defence,
  ) {}

  @Serve(placeOrder)
  async place(call: Call<typeof placeOrder>): Promise<Order | Refusal> {
    const stopped = await this.defence.screen('order', call, { accountId: call.caller.id });
    if (stopped) return stopped;
    return this.placing.place({ accountId: call.caller.id, address: call.ip }, idempotencyKey(call), call.body);
  }

  @Serve(payOrder)
  pay(call: Call<typeof payOrder>): Promise<PaymentStart | Refusal> {
    return this.paying.start({
      accountId: call.caller.id,
      orderId: call.params.orderId,
      key: idempotencyKey(call),
      clientAddress: call.ip,
      choice: call.body,
    });
  }
}
