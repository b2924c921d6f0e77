import { FactsQuery } from '../facts-query';
import { Flag, Id, Instant, Int, Nested, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';

const route = routesOf('ticket');

export class TicketFacts {
  @Id() id!: string;
  @Int() seat!: number;
  @Flag() live!: boolean;
  @Int({ doc: 'Times that it was let in by a scanner that was online.' }) entries!: number;
  @Int({ doc: 'Times that it went out, or that a supervisor undid a scan.' }) exits!: number;
}

export class LineFacts {
  @Id() id!: string;
  @Text() status!: string;
  @Int() seat!: number;
  @Nested(TicketFacts, { list: true }) tickets!: TicketFacts[];
}

export class IssueFacts {
  @Id() orderId!: string;
  @Id() showId!: string;
  @Nested(LineFacts, { list: true }) lines!: LineFacts[];
}

export const listIssueFacts = route({
  method: 'GET',
  path: '/internal/facts/lines',
  summary: 'List lines and their tickets, by the id of their order',
  access: 'service',
  query: FactsQuery,
  reply: pageOf(IssueFacts),
});

export class HoldFacts {
  @Id() id!: string;
  @Id() showId!: string;
  @Id({ nullable: true }) orderId!: string | null;
  @Instant() expiresAt!: string;
  @Int({ list: true, doc: 'The seats that it was given.' }) seats!: number[];
  @Int({ list: true, doc: 'Those of them that are held in its name.' }) heldSeats!: number[];
}

export const listHoldFacts = route({
  method: 'GET',
  path: '/internal/facts/holds',
  summary: 'List the live holds, by id',
  access: 'service',
  query: FactsQuery,
  reply: pageOf(HoldFacts),
});

export class ShowFacts {
  @Id() id!: string;
  @Flag() cancelled!: boolean;
  @Int({ doc: 'The seats in its plan.' }) capacity!: number;
  @Int({ doc: 'Available, held, sold, blocked and quarantined.' }) seats!: number;
  @Int({ doc: 'Live tickets that belong to no line.' }) strayTickets!: number;
  @Int({ doc: 'Lowering a cap takes no tickets away, so this is the one that must hold.' }) highestCap!: number;
}

export const listShowFacts = route({
  method: 'GET',
  path: '/internal/facts/shows',
  summary: 'List every show with its counts, by id',
  access: 'service',
  query: FactsQuery,
  reply: pageOf(ShowFacts),
});

export class SeatFacts {
  @Int() seat!: number;
  @Text() status!: string;
  @Id({ nullable: true, doc: 'The live hold that it names.' }) holdId!: string | null;
  @Id({ nullable: true, doc: 'The live ticket for it.' }) ticketId!: string | null;
  @Id({ nullable: true }) lineId!: string | null;
  @Id({ nullable: true }) orderId!: string | null;
  @Text({ nullable: true }) documentHash!: string | null;
  @Id({ nullable: true, doc: 'The account whose cap its line counts towards.' }) accountId!: string | null;
}

export const listSeatFacts = route({
  method: 'GET',
  path: '/internal/facts/shows/:showId/seats',
  summary: "List a show's seats that are taken or claimed, by number",
  access: 'service',
  query: PageQuery,
  reply: pageOf(SeatFacts),
});
