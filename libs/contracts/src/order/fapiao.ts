import { ExportJob, ExportRequest } from '../exports';
import { Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';

const route = routesOf('order');

export const nothingToInvoice = refusal('NOTHING_TO_INVOICE', 409, 'Nothing paid here remains on this order.');
export const fapiaoIssued = refusal('FAPIAO_ISSUED', 409, 'This order has its fapiao already.');
export const nothingToReverse = refusal('NOTHING_TO_REVERSE', 409, 'This fapiao is not waiting to be reversed.');
export const fapiaoFileUnreadable = refusal('FAPIAO_FILE_UNREADABLE', 422, 'The file cannot be read.');

export const fapiaoStatuses = ['requested', 'issued', 'to_reverse', 'reversed', 'withdrawn'] as const;
export type FapiaoStatus = (typeof fapiaoStatuses)[number];

export class FapiaoDetails {
  @Text({ min: 1, max: 100, pattern: /\S/, doc: 'A person or a company.' }) title!: string;
  @Text({ nullable: true, pattern: /^[0-9A-Z]{15,20}$/, doc: 'Null for a person.' }) taxNumber!: string | null;
  @Text({ max: 254, pattern: /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/ }) email!: string;
}

export class Fapiao {
  @Id() id!: string;
  @Id() orderId!: string;
  @Nested(Words) showTitle!: Words;
  @OneOf(fapiaoStatuses) status!: FapiaoStatus;
  @Int() amountFen!: number;
  @Text({ nullable: true }) number!: string | null;
  @Instant() requestedAt!: string;
}

export class OwnFapiao extends Fapiao {
  @Nested(FapiaoDetails) details!: FapiaoDetails;
}

export class OrderFapiao {
  @Int({ doc: 'What was paid, less refunds.' }) netFen!: number;
  @Nested(OwnFapiao, { list: true, doc: 'Newest first, without withdrawn requests.' }) items!: OwnFapiao[];
}

export const readFapiao = route({
  method: 'GET',
  path: '/api/orders/:orderId/fapiao',
  summary: 'Read the fapiao of my order',
  access: 'fan',
  reply: OrderFapiao,
});

export const requestFapiao = route({
  method: 'PUT',
  path: '/api/orders/:orderId/fapiao',
  summary: 'Ask for a fapiao for my order, or correct a request that is still waiting',
  access: 'fan',
  body: FapiaoDetails,
  reply: OrderFapiao,
});

export class FapiaoQuery extends PageQuery {
  @OneOf(fapiaoStatuses) status!: FapiaoStatus;
}

export const listFapiao = route({
  method: 'GET',
  path: '/api/admin/fapiao',
  summary: 'List the fapiao that have a status, oldest first',
  access: ['finance'],
  query: FapiaoQuery,
  reply: pageOf(Fapiao),
});

export class FapiaoExportRequest extends ExportRequest {
  @OneOf(fapiaoStatuses) status!: FapiaoStatus;
}

export const exportFapiao = route({
  method: 'POST',
  path: '/api/admin/fapiao/exports',
  summary: 'Export fapiao with their titles, tax numbers and email addresses',
  access: ['finance'],
  audit: 'unmasking',
  idempotent: true,
  body: FapiaoExportRequest,
  reply: ExportJob,
});

export const fapiaoFaults = [
  'REQUEST_UNKNOWN',
  'NUMBER_MANGLED',
  'NUMBER_INVALID',
  'NUMBER_TAKEN',
  'NUMBER_DIFFERS',
] as const;

export class FapiaoFault {
  @Int() row!: number;
  @OneOf(fapiaoFaults) code!: (typeof fapiaoFaults)[number];
}

export class FapiaoImport {
  @Int({ doc: 'Numbers that were new.' }) recorded!: number;
  @Int({ doc: 'Those of them whose request a refund or a correction had overtaken.' }) toReverse!: number;
  @Int({ doc: 'Rows with no number, or with one that is on record.' }) skipped!: number;
  @Nested(FapiaoFault, { list: true, doc: 'Unless this is empty, nothing was recorded.' }) faults!: FapiaoFault[];
}

export const MOST_FAPIAO_FILE_BYTES = 20 * 2 ** 20;

export const importFapiaoNumbers = route({
  method: 'PUT',
  path: '/api/admin/fapiao/numbers',
  summary: 'Record the numbers of issued fapiao from a spreadsheet: all of them, or none',
  access: ['finance'],
  body: 'bytes',
  maxBodyBytes: MOST_FAPIAO_FILE_BYTES,
  reply: FapiaoImport,
});

export const reverseFapiao = route({
  method: 'PUT',
  path: '/api/admin/fapiao/:fapiaoId/reversal',
  summary: 'Record that a fapiao has been reversed in the tax system',
  access: ['finance'],
});
