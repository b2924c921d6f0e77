import { allItems, type Refusal } from '@frontrow/contracts';
import { checkMoneySettled, readAccountOrders, type AccountOrders, type Order } from '@frontrow/contracts/order';
import { documentsErased, type DocumentsErased } from '@frontrow/contracts/ticket';
import { accountDeleted, erasedPerson, moneyInFlight, type AccountRef } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { On, type Delivery } from '@frontrow/messaging';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { FapiaoRequests } from '../fapiao/fapiao-requests';
import { orderIdsOf } from '../orders/order-ids';
import { OrderViews } from '../orders/order-views';
import { forgetRefundedAttendees } from '../refunds/line-refund-row';

/** How long after an order's deadline the news of a payment may still come. */
const LATE_CAPTURE_MS = 10 * 60_000;
const ERASE_PEOPLE = 'UPDATE order_line SET sealedPerson = NULL, documentHash = NULL, attendee = ?';
const ERASED = JSON.stringify(erasedPerson);

@Controller()
export class PrivacyController {
  constructor(
    private readonly database: Database,
    private readonly views: OrderViews,
    private readonly fapiao: FapiaoRequests,
  ) {}

  @Serve(readAccountOrders)
  async orders({ params }: Call<typeof readAccountOrders>): Promise<AccountOrders> {
    const orders = await allItems<Order>((query) => this.views.list(params.accountId, query));
    return { orders, fapiao: await this.fapiao.readAll(orders.map(({ id }) => id)) };
  }

  @Serve(checkMoneySettled)
  async check({ params }: Call<typeof checkMoneySettled>): Promise<Refusal | undefined> {
    const unsettled = await this.database.row(
      `SELECT id FROM orders WHERE accountId = ? AND (
         status IN ('pending', 'paid')
         OR (paymentStarted AND paidAt IS NULL AND expiresAt > ?)
         OR (status = 'issued' AND (SELECT isCancelled FROM show_copy WHERE id = orders.showId))
         OR EXISTS (SELECT 1 FROM line_refund WHERE orderId = orders.id AND line_refund.expiresAt IS NOT NULL)
         OR EXISTS (SELECT 1 FROM refund_request WHERE orderId = orders.id AND refundedAt IS NULL)
       ) LIMIT 1`,
      [params.accountId, new Date(Date.now() - LATE_CAPTURE_MS)],
    );
    return unsettled ? moneyInFlight() : undefined;
  }

  /** A line that was transferred names the receiver's attendee, so it goes with the receiver's account. */
  @On(accountDeleted)
  forgetAccount({ accountId }: AccountRef, delivery: Delivery): Promise<void> {
    return delivery.once(async (tx) => {
      const orders = await tx.rows<{ id: string }>('SELECT id FROM orders WHERE accountId = ? FOR UPDATE', [accountId]);
      await tx.run(`${ERASE_PEOPLE} WHERE receiverId = ?`, [ERASED, accountId]);
      if (orders.length === 0) return;
      const orderIds = orders.map(({ id }) => id);
      await tx.run(`${ERASE_PEOPLE} WHERE orderId IN (?) AND receiverId IS NULL`, [ERASED, orderIds]);
      await this.fapiao.eraseEmails(tx, orderIds);
    });
  }

  /** Seats and amounts stay, so the books are as whole as before. Erasing twice does no harm. */
  @On(documentsErased)
  async eraseDocuments({ showId }: DocumentsErased, delivery: Delivery): Promise<void> {
    for await (const orderIds of orderIdsOf(this.database, showId)) {
      await this.database.run(`${ERASE_PEOPLE} WHERE orderId IN (?)`, [ERASED, orderIds]);
      await forgetRefundedAttendees(this.database, orderIds);
    }
    await delivery.once(() => Promise.resolve());
  }
}
