import type { Page } from '@frontrow/contracts';
import { listMoneyFacts, type CaptureFacts, type MoneyFacts, type RefundFacts } from '@frontrow/contracts/payment';
import { Database, pageByIds, rowsBy } from '@frontrow/database';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';

/** What the checkers of the promises need to know from this app. */
@Controller()
export class FactsController {
  constructor(private readonly database: Database) {}

  @Serve(listMoneyFacts)
  money({ query }: Call<typeof listMoneyFacts>): Promise<Page<MoneyFacts>> {
    return pageByIds(this.database, { table: 'payment', column: 'orderId' }, query, (ids) => this.describe(ids));
  }

  private async describe(orderIds: string[]): Promise<MoneyFacts[]> {
    // Refunds first: each one's capture is older, and so sure to be seen.
    const refunds = await this.database.rows<RefundFacts & { orderId: string }>(
      'SELECT id, orderId, paymentId, amountFen FROM refund WHERE orderId IN (?)',
      [orderIds],
    );
    const captures = await this.database.rows<CaptureFacts & { orderId: string }>(
      `SELECT id, orderId, amountFen, transactionId, paidLines IS NOT NULL AS allocated
       FROM payment WHERE orderId IN (?) AND status = 'captured'`,
      [orderIds],
    );
    const [capturesOf, refundsOf] = [rowsBy(captures, 'orderId'), rowsBy(refunds, 'orderId')];
    return orderIds.map((orderId) => ({ orderId, captures: capturesOf(orderId), refunds: refundsOf(orderId) }));
  }
}
