import { ExportJob, ExportRequest } from '../exports';
import { Day, Nested, OneOf, Text } from '../fields';
import { routesOf } from '../route';
import { Words } from '../words';
import { SignedFen } from './ledger';

const route = routesOf('payment');

export const takingsGroupings = ['show', 'channel', 'day'] as const;
export type TakingsGrouping = (typeof takingsGroupings)[number];

export class TakingsQuery {
  @Day() from!: string;
  @Day({ doc: 'The last Beijing day to include.' }) to!: string;
  @OneOf(takingsGroupings) by!: TakingsGrouping;
}

/** What the channels and the bank settle. Only the fields that it is grouped by are present. */
export class Takings {
  @Text({ optional: true }) showId?: string;
  @Nested(Words, { optional: true }) showTitle?: Words;
  @OneOf(['alipay', 'wechat', 'bank'], { optional: true }) channel?: 'alipay' | 'wechat' | 'bank';
  @Day({ optional: true }) day?: string;
  @SignedFen() grossFen!: number;
  @SignedFen() refundsFen!: number;
  @SignedFen({ doc: "The channel's, known once the day's statement has been read." }) feesFen!: number;
  @SignedFen() netFen!: number;
}

export class TakingsReport {
  @Nested(Takings, { list: true }) rows!: Takings[];
}

export const readTakings = route({
  method: 'GET',
  path: '/api/admin/takings',
  summary: 'Read gross, refunds, fees and net by show, channel or day',
  access: ['finance'],
  query: TakingsQuery,
  reply: TakingsReport,
});

export class TakingsExportRequest extends ExportRequest {
  @Day() from!: string;
  @Day() to!: string;
}

export const exportTakings = route({
  method: 'POST',
  path: '/api/admin/takings/exports',
  summary: 'Start an export with a row for each day, show and channel',
  access: ['finance'],
  idempotent: true,
  body: TakingsExportRequest,
  reply: ExportJob,
});
