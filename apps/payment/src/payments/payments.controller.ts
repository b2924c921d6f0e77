import type { Refusal } from '@frontrow/contracts';
import { orderPaid, type OrderPaid } from '@frontrow/contracts/order';
import { listChannels, settlePayments, startPayment, takePaymentCallback } from '@frontrow/contracts/payment';
import type { Channels, PaymentStart, Settlement } from '@frontrow/contracts/payment';
import { On, type Delivery } from '@frontrow/messaging';
import { Serve, type Call, type RawReply } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { PaymentChannels } from '../channels/payment-channels';
import { allocateCaptures } from './allocate-capture';
import { SettleOrder } from './settle-order';
import { StartAttempt } from './start-attempt';
import { TakeCallback } from './take-callback';

@Controller()
export class PaymentsController {
  constructor(
    private readonly channels: PaymentChannels,
    private readonly startAttempt: StartAttempt,
    private readonly takeCallback: TakeCallback,
    private readonly settleOrder: SettleOrder,
  ) {}

  @Serve(listChannels)
  listChannels({ query }: Call<typeof listChannels>): Channels {
    return { channels: this.channels.workingIn(query.browser).map(({ name }) => name) };
  }

  @Serve(startPayment)
  start({ params, body }: Call<typeof startPayment>): Promise<PaymentStart | Refusal> {
    return this.startAttempt.run(params.paymentId, body);
  }

  @Serve(takePaymentCallback)
  callback({ params, body, headers }: Call<typeof takePaymentCallback>): Promise<RawReply | Refusal> {
    return this.takeCallback.run(params.channel, { body, headers });
  }

  @Serve(settlePayments)
  async settle({ params }: Call<typeof settlePayments>): Promise<Settlement> {
    return { outcome: await this.settleOrder.run(params.orderId) };
  }

  @On(orderPaid)
  allocate(order: OrderPaid, delivery: Delivery): Promise<void> {
    return delivery.onceInGroup({ ...order, occurredAt: new Date(delivery.message.createdAt) }, allocateCaptures);
  }
}
