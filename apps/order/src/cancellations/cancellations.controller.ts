import { readRefundProgress, type RefundProgress } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';

@Controller()
export class CancellationsController {
  constructor(private readonly database: Database) {}

  @Serve(readRefundProgress)
  async progress({ params: { showId } }: Call<typeof readRefundProgress>): Promise<RefundProgress> {
    const progress = await this.database.row<RefundProgress>(
      `SELECT * FROM
         (SELECT COUNT(*) AS orders, IFNULL(SUM(isWoundUp), 0) AS ordersWoundUp FROM orders WHERE showId = ?) o,
         (SELECT COUNT(*) AS refunds, IFNULL(SUM(amountFen), 0) AS refundsFen, COUNT(refundedAt) AS refunded,
                 IFNULL(SUM(IF(refundedAt IS NULL, 0, amountFen)), 0) AS refundedFen
          FROM refund_request WHERE showId = ?) r`,
      [showId, showId],
    );
    return progress as RefundProgress;
  }
}
