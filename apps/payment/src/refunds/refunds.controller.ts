import { refundRequested, type RefundRequested } from '@frontrow/contracts/order';
import { On, type Delivery } from '@frontrow/messaging';
import { Controller } from '@nestjs/common';
import { RecordRefund } from './record-refund';

@Controller()
export class RefundsController {
  constructor(private readonly recordRefund: RecordRefund) {}

  @On(refundRequested)
  record(request: RefundRequested, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => this.recordRefund.run(tx, request));
  }
}
