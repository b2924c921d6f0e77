import { refundSucceeded, type RefundSucceeded } from '@frontrow/contracts/payment';
import { On, type Delivery } from '@frontrow/messaging';
import { Controller } from '@nestjs/common';
import { RefundRequestRow } from './refund-request-row';

@Controller()
export class RefundsController {
  @On(refundSucceeded)
  markRefunded({ refundId, refundedAt }: RefundSucceeded, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => tx.manager.update(RefundRequestRow, refundId, { refundedAt: new Date(refundedAt) }));
  }
}
