import { notFound, type Refusal } from '@frontrow/contracts';
import { orderClosed } from '@frontrow/contracts/order';
import { startPayment, type PaymentChoice, type PaymentStart } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { joinTraceOfOrder, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { OrderViews } from '../orders/order-views';

export interface PaymentAttempt {
  accountId: string;
  orderId: string;
  key: string;
  clientAddress: string;
  choice: PaymentChoice;
}

/** Longer than `payment` gives a channel. */
const DEADLINE_MS = 8000;

@Injectable()
export class PayOrder {
  constructor(
    private readonly database: Database,
    private readonly views: OrderViews,
    private readonly peers: Peers,
  ) {}

  async start({ accountId, orderId, key, clientAddress, choice }: PaymentAttempt): Promise<PaymentStart | Refusal> {
    joinTraceOfOrder(orderId);
    const order = await this.views.find(accountId, orderId);
    if (!order) return notFound();
    // Committed before any link exists, so that expiry knows when it has to ask `payment` first.
    const sql = "UPDATE orders SET paymentStarted = TRUE WHERE id = ? AND status = 'pending' AND expiresAt > ?";
    if (!(await this.database.run(sql, [orderId, new Date()]))) return orderClosed();

    const { showId, totalFen, heading, expiresAt } = order;
    const paymentId = derivedId('payment', orderId, key);
    const terms = { amountFen: totalFen, subject: heading.title.zh, expiresAt: expiresAt.toISOString() };
    return this.peers.call(startPayment, {
      params: { paymentId },
      body: { orderId, accountId, showId, ...terms, clientAddress, choice },
      key: paymentId,
      deadlineMs: DEADLINE_MS,
    });
  }
}
