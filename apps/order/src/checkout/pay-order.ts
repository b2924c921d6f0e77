import { notFound, Refusal } from '@frontrow/contracts';
import { orderClosed } from '@frontrow/contracts/order';
import { startPayment, type PaymentChoice, type PaymentStart } from '@frontrow/contracts/payment';
import { Database, Grouper } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { joinTraceOfOrder, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { OrderRow } from '../orders/order-row';

export interface PaymentAttempt {
  accountId: string;
  orderId: string;
  key: string;
  clientAddress: string;
  choice: PaymentChoice;
}

type Payer = Pick<PaymentAttempt, 'accountId' | 'orderId'>;
type Payable = Pick<OrderRow, 'id' | 'accountId' | 'showId' | 'totalFen' | 'heading' | 'expiresAt'> & { isOpen: 0 | 1 };

/** Longer than `payment` gives a channel. */
const DEADLINE_MS = 8000;

@Injectable()
export class PayOrder {
  private readonly marks = new Grouper<Payer, Payable | Refusal>((payers) => this.markStarted(payers));

  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
  ) {}

  async start({ accountId, orderId, key, clientAddress, choice }: PaymentAttempt): Promise<PaymentStart | Refusal> {
    joinTraceOfOrder(orderId);
    const order = await this.marks.submit({ accountId, orderId });
    if (order instanceof Refusal) return order;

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

  /** Committed before any link exists, so that expiry knows when it has to ask `payment` first. */
  private async markStarted(payers: Payer[]): Promise<(Payable | Refusal)[]> {
    const isOpen = "status = 'pending' AND expiresAt > ?";
    const ids = payers.map(({ orderId }) => orderId);
    const owners = payers.map(({ orderId, accountId }) => [orderId, accountId]);
    await this.database.run(
      `UPDATE orders FORCE INDEX (PRIMARY) SET paymentStarted = TRUE WHERE id IN (?) AND (id, accountId) IN (?) AND ${isOpen}`,
      [ids, owners, new Date()],
    );
    const orders = await this.database.rows<Payable>(
      `SELECT id, accountId, showId, totalFen, expiresAt, heading, paymentStarted AND ${isOpen} AS isOpen
       FROM orders WHERE id IN (?)`,
      [new Date(), ids],
    );
    return payers.map(({ orderId, accountId }) => {
      const order = orders.find((each) => each.id === orderId && each.accountId === accountId);
      if (!order) return notFound();
      return order.isOpen ? order : orderClosed();
    });
  }
}
