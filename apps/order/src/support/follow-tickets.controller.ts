import { documentReclaimed, receivedTicketVoided, type TicketWithdrawn } from '@frontrow/contracts/order';
import { lineChanged, linesVoided, readLineRevision } from '@frontrow/contracts/ticket';
import type { LineChanged, LinesVoided } from '@frontrow/contracts/ticket';
import { On, Outbox, type Delivery } from '@frontrow/messaging';
import { Peers } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { noteMoved } from '../dashboard/sold-lines';
import { LinePeople } from '../orders/line-people';
import { OrderLineRow } from '../orders/order-row';

@Controller()
export class FollowTicketsController {
  constructor(
    private readonly people: LinePeople,
    private readonly peers: Peers,
    private readonly outbox: Outbox,
  ) {}

  /** It fetches the line as it is now, so neither the order of the messages nor a repeat matters. */
  @On(lineChanged)
  async followChange({ showId, lineId: id }: LineChanged, delivery: Delivery): Promise<void> {
    const { revision, place, person, receiverId } = await this.peers.expect(readLineRevision, {
      params: { lineId: id },
    });
    await delivery.once(async (tx) => {
      const sql = 'UPDATE order_line SET revision = ?, receiverId = ? WHERE id = ? AND revision < ?';
      if (!(await tx.run(sql, [revision, receiverId, id, revision]))) return;
      await tx.manager.update(OrderLineRow, id, { place, ...(person && this.people.protect(person)) });
      await noteMoved(tx, showId, id, place.tierId);
    });
  }

  @On(linesVoided)
  explainVoiding({ showId, lines }: LinesVoided, delivery: Delivery): Promise<void> {
    const lineIds = lines.map(({ lineId }) => lineId);
    return delivery.once(async (tx) => {
      const reclaimed = await tx.rows<TicketWithdrawn>(
        `SELECT DISTINCT orders.id AS orderId, orders.showId, accountId FROM reclaimed_line
         JOIN line_refund ON line_refund.id = refundId JOIN orders ON orders.id = line_refund.orderId
         WHERE lineId IN (?) AND accountId IS NOT NULL`,
        [lineIds],
      );
      // Every holder of a cancelled show is told of that already, and a receiver who gave the ticket up knows.
      const received = await tx.rows<TicketWithdrawn>(
        `SELECT DISTINCT orderId, show_copy.id AS showId, receiverId AS accountId FROM order_line
         JOIN show_copy ON show_copy.id = ? AND NOT isCancelled WHERE order_line.id IN (?) AND receiverId IS NOT NULL
         AND NOT EXISTS (SELECT 1 FROM line_refund WHERE line_refund.orderId = order_line.orderId AND reason = 'receiver'
                         AND JSON_CONTAINS(shares, JSON_OBJECT('lineId', order_line.id)))`,
        [showId, lineIds],
      );
      this.outbox.add(tx, [
        ...reclaimed.map((news) => documentReclaimed.of(news.orderId, news)),
        ...received.map((news) => receivedTicketVoided.of(news.orderId, news)),
      ]);
    });
  }
}
