import { FactsQuery } from '../facts-query';
import { Flag, Id, Int, Nested, Text } from '../fields';
import { pageOf } from '../page';
import { routesOf } from '../route';

const route = routesOf('payment');

export class CaptureFacts {
  @Id() id!: string;
  @Int() amountFen!: number;
  @Text({ nullable: true }) transactionId!: string | null;
  @Flag({ doc: "Whether the ledger has shared it among the order's lines." }) allocated!: boolean;
}

export class RefundFacts {
  @Id() id!: string;
  @Id() paymentId!: string;
  @Int() amountFen!: number;
}

export class MoneyFacts {
  @Id() orderId!: string;
  @Nested(CaptureFacts, { list: true }) captures!: CaptureFacts[];
  @Nested(RefundFacts, { list: true, doc: 'Those still on their way too.' }) refunds!: RefundFacts[];
}

export const listMoneyFacts = route({
  method: 'GET',
  path: '/internal/facts/money',
  summary: 'List captures and refunds, by the id of their order',
  access: 'service',
  query: FactsQuery,
  reply: pageOf(MoneyFacts),
});
