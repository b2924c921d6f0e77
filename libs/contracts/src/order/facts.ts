import { FactsQuery } from '../facts-query';
import { Id, Instant, Int, Nested, Text } from '../fields';
import { pageOf } from '../page';
import { routesOf } from '../route';
import { RefundedLine } from './refund-requests';

const route = routesOf('order');

export class OrderLineFacts {
  @Id() id!: string;
  @Int({ doc: 'Its price less its discount.' }) dueFen!: number;
}

export class RefundRequestFacts {
  @Id() id!: string;
  @Id({ nullable: true }) paymentId!: string | null;
  @Int() amountFen!: number;
  @Nested(RefundedLine, { list: true }) shares!: RefundedLine[];
}

export class OrderFacts {
  @Id() orderId!: string;
  @Id() showId!: string;
  @Text() source!: string;
  @Text() status!: string;
  @Int() totalFen!: number;
  @Id({ nullable: true, doc: 'Null until it is paid, and when no money came through a channel.' })
  paymentId!: string | null;
  @Instant() expiresAt!: string;
  @Instant({ nullable: true }) paidAt!: string | null;
  @Nested(OrderLineFacts, { list: true }) lines!: OrderLineFacts[];
  @Nested(RefundRequestFacts, { list: true }) refundRequests!: RefundRequestFacts[];
}

export const listOrderFacts = route({
  method: 'GET',
  path: '/internal/facts/orders',
  summary: 'List every order with its lines and refund requests, by id',
  access: 'service',
  query: FactsQuery,
  reply: pageOf(OrderFacts),
});
