import type { RefundedLine } from '@frontrow/contracts/order';
import type { Sql } from '@frontrow/database';

// `sold_line` repeats what the sales figures need of each line, narrow and in the order of the show. Summing a stadium
// from its orders takes ten times as long, and a counter row would put every payment of a show in one queue.

const minuteOf = (time: string): string => `TIMESTAMPDIFF(MINUTE, '1970-01-01', ${time})`;

/** For orders of the site that have just been paid. */
export async function noteSold(sql: Sql, orderIds: string[]): Promise<void> {
  await sql.run(
    `INSERT INTO sold_line (showId, lineId, tierId, paidMinute, paidFen)
     SELECT showId, order_line.id, JSON_UNQUOTE(JSON_EXTRACT(place, '$.tierId')), ${minuteOf('paidAt')},
       priceFen - discountFen
     FROM orders JOIN order_line ON order_line.orderId = orders.id WHERE orders.id IN (?)`,
    [orderIds],
  );
}

/** A fee that is given back later counts at the time of the line's first refund. */
export async function noteRefunded(sql: Sql, showId: string, shares: RefundedLine[]): Promise<void> {
  for (const { lineId, refundFen } of shares) {
    await sql.run(
      `UPDATE sold_line SET voidedMinute = IFNULL(voidedMinute, ${minuteOf('?')}), refundedFen = refundedFen + ?
       WHERE showId = ? AND lineId = ?`,
      [new Date(), refundFen, showId, lineId],
    );
  }
}

export async function noteMoved(sql: Sql, showId: string, lineId: string, tierId: string): Promise<void> {
  await sql.run('UPDATE sold_line SET tierId = ? WHERE showId = ? AND lineId = ?', [tierId, showId, lineId]);
}
