import { ExportJob, ExportRequest } from '../exports';
import { Day, Id, Instant, Int, Json, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { Place } from '../ticket/lines';
import { Words } from '../words';
import { MONTH } from './days';
import { channelNames } from './payments';

const route = routesOf('payment');

/** A channel's statement, or the nightly pass across the services. */
export const differenceSources = [...channelNames, 'services'] as const;
export type DifferenceSource = (typeof differenceSources)[number];
export const differenceStatuses = ['open', 'resolved', 'cleared'] as const;

export class OurRecord {
  @Int() amountFen!: number;
  @Instant({ nullable: true, doc: 'Null if we never saw the money move.' }) at!: string | null;
}

export class StatementRowSeen {
  @Day() day!: string;
  @Int({ doc: 'In the file, as a spreadsheet numbers it.' }) row!: number;
  @Text() transactionId!: string;
  @Int() amountFen!: number;
  @Instant() at!: string;
}

export class Evidence {
  @OneOf(['payment', 'refund'], { optional: true }) movement?: 'payment' | 'refund';
  @Nested(OurRecord, { optional: true }) ours?: OurRecord;
  @Nested(StatementRowSeen, { list: true, optional: true, doc: 'The rows at fault.' }) theirs?: StatementRowSeen[];
  @Int({ optional: true, doc: 'The row that first listed what is repeated.' }) firstRow?: number;
  @Text({ optional: true, doc: 'The promise that is broken.' }) promise?: string;
  @Json({ optional: true, doc: 'Of the records at fault, by name.' }) ids?: object;
  @OneOf(['resent', 'quarantined'], { optional: true, doc: 'What was tried.' }) repair?: 'resent' | 'quarantined';
  @Nested(Place, { optional: true }) place?: Place;
}

export class Difference {
  @Id() id!: string;
  @OneOf(differenceSources) source!: DifferenceSource;
  @Day() day!: string;
  @Text({ doc: 'missing_here, missing_there, amount_differs, repeated, or a kind of broken promise.' }) kind!: string;
  @Nested(Words) meaning!: Words;
  @Text({ doc: "What it is about, such as the merchant's number of a payment." }) subject!: string;
  @Id({ nullable: true }) orderId!: string | null;
  @Id({ nullable: true }) showId!: string | null;
  @Nested(Words, { nullable: true }) showTitle!: Words | null;
  @Nested(Evidence) evidence!: Evidence;
  @OneOf(differenceStatuses, { doc: '`cleared` when a later run no longer finds it.' })
  status!: (typeof differenceStatuses)[number];
  @Text({ nullable: true }) note!: string | null;
  @Text({ nullable: true, doc: 'A username.' }) resolvedBy!: string | null;
  @Instant({ nullable: true }) closedAt!: string | null;
}

export class DifferenceQuery extends PageQuery {
  @OneOf(differenceStatuses, { optional: true, list: { min: 1, max: 3 } }) status?: Difference['status'][];
  @Day({ optional: true }) day?: string;
}

export const listDifferences = route({
  method: 'GET',
  path: '/api/admin/differences',
  summary: 'List what reconciliation has found, latest day first',
  access: ['finance'],
  query: DifferenceQuery,
  reply: pageOf(Difference),
});

export class Resolution {
  @Text({ max: 500, pattern: /\S/, doc: 'What it was, and what was done about it.' }) note!: string;
}

export const resolveDifference = route({
  method: 'PUT',
  path: '/api/admin/differences/:differenceId/resolution',
  summary: 'Resolve a difference with a note',
  access: ['finance'],
  body: Resolution,
  reply: Difference,
});

export class DifferenceExportRequest extends ExportRequest {
  @Text({ pattern: MONTH }) month!: string;
}

export const exportDifferences = route({
  method: 'POST',
  path: '/api/admin/differences/exports',
  summary: "Start an export of a month's differences and their resolutions",
  access: ['finance'],
  idempotent: true,
  body: DifferenceExportRequest,
  reply: ExportJob,
});
