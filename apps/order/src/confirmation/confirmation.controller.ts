import { paymentCaptured, type PaymentCaptured } from '@frontrow/contracts/payment';
import { issueRefused, ticketsIssued, type IssueRefusal, type OrderIssue } from '@frontrow/contracts/ticket';
import { On, type Delivery } from '@frontrow/messaging';
import { Controller } from '@nestjs/common';
import { ConfirmOrder } from './confirm-order';

@Controller()
export class ConfirmationController {
  constructor(private readonly confirming: ConfirmOrder) {}

  @On(paymentCaptured)
  takeCapture(capture: PaymentCaptured, delivery: Delivery): Promise<void> {
    return delivery.onceInGroup(capture, (tx, captures) => this.confirming.takeCaptures(tx, captures));
  }

  @On(ticketsIssued)
  markIssued({ orderId }: OrderIssue, delivery: Delivery): Promise<void> {
    return delivery.onceInGroup(orderId, (tx, orderIds) => this.confirming.markIssued(tx, orderIds));
  }

  @On(issueRefused)
  giveBack(refusal: IssueRefusal, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => this.confirming.giveBack(tx, refusal));
  }
}
