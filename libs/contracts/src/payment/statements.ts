import { Day, Flag, Instant, Int, Nested, OneOf, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { DayChoice, MonthChoice } from './days';
import { SignedFen } from './ledger';
import { channelNames, type ChannelName } from './payments';

const route = routesOf('payment');

export const dayNotBegun = refusal('DAY_NOT_BEGUN', 409, 'That day has not begun in Beijing.');
export const badStatement = refusal('BAD_STATEMENT', 422, 'The statement cannot be used.');
export const reconciliationBusy = refusal('RECONCILIATION_BUSY', 409, 'Another run is under way. Try again soon.');

export class StatementTotals {
  @Int() paymentCount!: number;
  @Int() paymentFen!: number;
  @Int() refundCount!: number;
  @Int() refundFen!: number;
  @SignedFen({ doc: 'As posted to the ledger.' }) feeFen!: number;
  @Int({ doc: "Other businesses' rows, which are in none of the other figures." }) otherCount!: number;
}

/** How one channel's day stands. */
export class StatementDay {
  @OneOf(channelNames) channel!: ChannelName;
  @Day() day!: string;
  @Instant({ nullable: true, doc: 'When it will next be downloaded.' }) dueAt!: string | null;
  @Instant({ nullable: true }) reconciledAt!: string | null;
  @Flag() uploaded!: boolean;
  @Nested(StatementTotals, { nullable: true }) totals!: StatementTotals | null;
  @Text({ nullable: true, doc: 'Why the last download failed: NOT_READY, or the cause.' }) problem!: string | null;
  @Int() openDifferences!: number;
}

export class StatementDays {
  @OneOf(channelNames, { list: true, doc: 'Those in use.' }) channels!: ChannelName[];
  @Nested(StatementDay, { list: true }) days!: StatementDay[];
}

export const listStatementDays = route({
  method: 'GET',
  path: '/api/admin/statements',
  summary: 'Read how each day of a month stands with each channel',
  access: ['finance'],
  query: MonthChoice,
  reply: StatementDays,
});

export const requestReconciliation = route({
  method: 'POST',
  path: '/api/admin/reconciliations',
  summary: "Have a day's statements downloaded and matched now, in the background",
  access: ['finance'],
  body: DayChoice,
});

export const reconcileDay = route({
  method: 'POST',
  path: '/internal/reconciliations',
  summary: "Download and match a day's statements, and answer when that is done",
  access: 'service',
  body: DayChoice,
  reply: StatementDays,
});

export class StatementChoice extends DayChoice {
  @OneOf(channelNames) channel!: ChannelName;
}

export const uploadStatement = route({
  method: 'PUT',
  path: '/api/admin/statements',
  summary: "Match a day's statement from a file: CSV, gzip, zip or xlsx",
  access: ['finance'],
  query: StatementChoice,
  body: 'bytes',
  maxBodyBytes: 100 * 2 ** 20,
  reply: StatementDay,
});
