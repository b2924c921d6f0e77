import { ID_PATTERN, invalidInput, readPage, type Page, type Refusal } from '@frontrow/contracts';
import type { FoundOrder, OrderSearch } from '@frontrow/contracts/order';
import { findPhoneOwner } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { readPhone } from '@frontrow/identity';
import { Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { LinePeople } from '../orders/line-people';
import { OrderRow } from '../orders/order-row';
import { OrderViews } from '../orders/order-views';

interface Match {
  orderId: string;
  lineId: string | null;
}

/** The text is tried as everything that it could be: eleven digits may be a phone or a passport. */
@Injectable()
export class SearchOrders {
  constructor(
    private readonly database: Database,
    private readonly views: OrderViews,
    private readonly people: LinePeople,
    private readonly peers: Peers,
  ) {}

  async run(search: OrderSearch): Promise<Page<FoundOrder> | Refusal> {
    const matches = await this.match(search.text);
    if (matches.length === 0) return { items: [], next: null };
    const where = { id: In(matches.map(({ orderId }) => orderId)) };
    const orders = await this.database.manager.find(OrderRow, { where, order: { createdAt: 'DESC', id: 'DESC' } });
    const first = orders.findIndex(({ id }) => id === search.after) + 1;
    if (search.after && first === 0) return invalidInput({ detail: 'after is not the `next` of an earlier page.' });

    const read = async (take: number): Promise<FoundOrder[]> =>
      (await this.views.complete(orders.slice(first, first + take))).map((order) => ({
        ...order,
        matchedLineIds: matches.flatMap(({ orderId, lineId }) => (orderId === order.id && lineId ? lineId : [])),
      }));
    return readPage(search, read, ({ id }) => id);
  }

  private async match(text: string): Promise<Match[]> {
    const orderId = text.normalize('NFKC').replace(/\s/g, '').toLowerCase();
    if (ID_PATTERN.test(orderId)) return [{ orderId, lineId: null }];
    const accountId = await this.ownerOf(text);
    return this.database.rows<Match>(
      `SELECT orderId, id AS lineId FROM order_line WHERE documentHash IN (?)
       UNION SELECT orderId, id FROM order_line WHERE receiverId = ?
       UNION SELECT id, NULL FROM orders WHERE accountId = ?`,
      [this.people.hashesOf(text), accountId, accountId],
    );
  }

  private async ownerOf(text: string): Promise<string | null> {
    const read = readPhone(text);
    return 'fault' in read
      ? null
      : (await this.peers.expect(findPhoneOwner, { body: { phone: read.phone } })).accountId;
  }
}
