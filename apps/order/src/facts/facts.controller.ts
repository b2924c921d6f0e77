import type { Page } from '@frontrow/contracts';
import { listOrderFacts } from '@frontrow/contracts/order';
import type { OrderFacts, OrderLineFacts, RefundRequestFacts } from '@frontrow/contracts/order';
import { Database, pageByIds, rowsBy } from '@frontrow/database';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import type { OrderRow } from '../orders/order-row';

type OfOrder<Row> = Row & { orderId: string };

/** What the checkers of the promises need to know from this app. */
@Controller()
export class FactsController {
  constructor(private readonly database: Database) {}

  @Serve(listOrderFacts)
  orders({ query }: Call<typeof listOrderFacts>): Promise<Page<OrderFacts>> {
    return pageByIds(this.database, { table: 'orders', column: 'id' }, query, (ids) => this.describe(ids));
  }

  private async describe(ids: string[]): Promise<OrderFacts[]> {
    const orders = await this.database.rows<OfOrder<OrderRow>>(
      `SELECT id AS orderId, showId, source, status, totalFen, paymentId, expiresAt, paidAt
       FROM orders WHERE id IN (?) ORDER BY id`,
      [ids],
    );
    const lines = await this.database.rows<OfOrder<OrderLineFacts>>(
      'SELECT id, orderId, priceFen - discountFen AS dueFen FROM order_line WHERE orderId IN (?)',
      [ids],
    );
    const requests = await this.database.rows<OfOrder<RefundRequestFacts>>(
      'SELECT id, orderId, paymentId, amountFen, shares FROM refund_request WHERE orderId IN (?)',
      [ids],
    );
    const [linesOf, requestsOf] = [rowsBy(lines, 'orderId'), rowsBy(requests, 'orderId')];
    return orders.map((order) => ({
      ...order,
      expiresAt: order.expiresAt.toISOString(),
      paidAt: order.paidAt?.toISOString() ?? null,
      lines: linesOf(order.orderId),
      refundRequests: requestsOf(order.orderId),
    }));
  }
}
