import { paymentCaptured, type PaymentCaptured } from '@frontrow/contracts/payment';
import { issueRefused, ticketsIssued, type IssueRefusal, type OrderIssue } from '@frontrow/contracts/ticket';
import { On, type Delivery } from '@frontrow/messaging';
import { Pushes } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ConfirmOrder } from './confirm-order';
import { FollowIssue } from './follow-issue';

@Controller()
export class ConfirmationController {
  constructor(
    private readonly confirming: ConfirmOrder,
    private readonly following: FollowIssue,
    private readonly pushes: Pushes,
  ) {}

  @On(paymentCaptured)
  takeCapture(capture: PaymentCaptured, delivery: Delivery): Promise<void> {
    return delivery.onceInGroup(capture, (tx, captures) => this.confirming.takeCaptures(tx, captures));
  }

  @On(ticketsIssued)
  async markIssued({ orderId, accountId }: OrderIssue, delivery: Delivery): Promise<void> {
    await delivery.onceInGroup(orderId, (tx, orderIds) => this.following.markIssued(tx, orderIds));
    this.pushes.nudge('purchases', [accountId]);
  }

  @On(issueRefused)
  giveBack({ orderId, accountId }: IssueRefusal, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => {
      this.pushes.nudge('purchases', [accountId], tx);
      return this.following.giveBack(tx, orderId);
    });
  }
}
