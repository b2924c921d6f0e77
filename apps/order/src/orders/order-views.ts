import { invalidInput, notFound, readPage, type Page, type PageQuery, type Refusal } from '@frontrow/contracts';
import type { Order, OrderLine } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { RefundRequestRow, toRefundRequestView } from '../refunds/refund-request-row';
import { OrderLineRow, OrderRow } from './order-row';

/** Orders as fans see them, from this schema alone. */
@Injectable()
export class OrderViews {
  constructor(private readonly database: Database) {}

  find(accountId: string, id: string): Promise<OrderRow | null> {
    return this.database.manager.findOneBy(OrderRow, { id, accountId });
  }

  async read(accountId: string, id: string): Promise<Order | Refusal> {
    const order = await this.find(accountId, id);
    return (order && (await this.complete([order]))[0]) ?? notFound();
  }

  async list(accountId: string, query: PageQuery): Promise<Page<Order> | Refusal> {
    const last = query.after === undefined ? undefined : await this.find(accountId, query.after);
    if (last === null) return invalidInput({ detail: 'after is not the `next` of an earlier page.' });
    const newestFirst = this.database.manager
      .createQueryBuilder(OrderRow, 'o')
      .where({ accountId })
      .orderBy({ 'o.createdAt': 'DESC', 'o.id': 'DESC' });
    if (last) newestFirst.andWhere('(o.createdAt, o.id) < (:at, :id)', { at: last.createdAt, id: last.id });
    const read = async (take: number): Promise<Order[]> => this.complete(await newestFirst.limit(take).getMany());
    return readPage(query, read, ({ id }) => id);
  }

  async complete(orders: OrderRow[]): Promise<Order[]> {
    const where = { orderId: In(orders.map(({ id }) => id)) };
    const lines = await this.database.manager.findBy(OrderLineRow, where);
    const refunds = await this.database.manager.find(RefundRequestRow, { where, order: { createdAt: 'ASC' } });
    return orders.map((order) => {
      const own = <Row extends { orderId: string }>(rows: Row[]): Row[] =>
        rows.filter((row) => row.orderId === order.id);
      return toOrder(order, own(lines), own(refunds));
    });
  }
}

export function toOrderLine(row: OrderLineRow): OrderLine {
  const { id, place, attendee, priceFen, discountFen } = row;
  const [voidedAt, transferred] = [row.voidedAt?.toISOString() ?? null, Boolean(row.receiverId)];
  return { id, place, attendee, priceFen, discountFen, voidedAt, transferred };
}

export function toOrder(order: OrderRow, lines: OrderLineRow[], refunds: RefundRequestRow[]): Order {
  return {
    id: order.id,
    status: order.status,
    source: order.source,
    show: order.heading,
    lines: lines.map(toOrderLine).sort((a, b) => a.place.seat - b.place.seat),
    totalFen: order.totalFen,
    refunds: refunds.map(toRefundRequestView),
    createdAt: order.createdAt.toISOString(),
    expiresAt: order.expiresAt.toISOString(),
    paidAt: order.paidAt?.toISOString() ?? null,
  };
}
