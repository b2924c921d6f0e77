import { event } from '../event';
import { Id, Instant, Int } from '../fields';

export class RefundSucceeded {
  @Id() refundId!: string;
  @Id() orderId!: string;
  @Id() accountId!: string;
  @Id() showId!: string;
  @Int() amountFen!: number;
  @Instant() refundedAt!: string;
}

export const refundSucceeded = event('payment', 'refund.succeeded', RefundSucceeded);
