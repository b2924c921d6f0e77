import { ExportJob, ExportRequest } from '../exports';
import { Day, Id, Instant, Int, Nested, OneOf, Text, type FieldOptions } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';
import { MONTH, MonthChoice } from './days';

const route = routesOf('payment');

export const monthNotOver = refusal('MONTH_NOT_OVER', 409, 'A month can be locked once it has ended.');

export function SignedFen(options: FieldOptions = {}): PropertyDecorator {
  return Int({ ...options, min: Number.MIN_SAFE_INTEGER });
}

/** `alipay`, `wechat` and `bank` hold money. `unallocated` is money that no line accounts for. */
export const ledgerAccounts = [
  'alipay',
  'wechat',
  'bank',
  'unallocated',
  'deferred',
  'refunds_payable',
  'ticket_revenue',
  'retained_fees',
  'channel_fees',
] as const;
export type LedgerAccount = (typeof ledgerAccounts)[number];

export const entryKinds = [
  'capture',
  'sale',
  'refund_due',
  'retained_fee',
  'refund',
  'channel_fee',
  'outside_payment',
  'recognition',
] as const;
export type EntryKind = (typeof entryKinds)[number];

export class LedgerEntry {
  @Int() number!: number;
  @Day({ doc: 'Later than `occurredAt` if that month was locked by then.' }) day!: string;
  @OneOf(entryKinds) kind!: EntryKind;
  @Nested(Words) kindName!: Words;
  @OneOf(ledgerAccounts) debit!: LedgerAccount;
  @OneOf(ledgerAccounts) credit!: LedgerAccount;
  @Int() amountFen!: number;
  @Id() showId!: string;
  @Nested(Words, { nullable: true }) showTitle!: Words | null;
  @Id({ nullable: true }) orderId!: string | null;
  @Id({ nullable: true }) lineId!: string | null;
  @Text({ doc: 'The payment, refund, statement or show that gave rise to it.' }) sourceId!: string;
  @Instant() occurredAt!: string;
}

export class JournalQuery extends PageQuery {
  @Text({ pattern: MONTH }) month!: string;
}

export const listLedgerEntries = route({
  method: 'GET',
  path: '/api/admin/ledger/entries',
  summary: "List a month's entries, oldest first",
  access: ['finance'],
  query: JournalQuery,
  reply: pageOf(LedgerEntry),
});

export class AccountBalance {
  @OneOf(ledgerAccounts) account!: LedgerAccount;
  @Nested(Words) name!: Words;
  @SignedFen({ doc: 'Debits less credits.' }) openingFen!: number;
  @Int() debitFen!: number;
  @Int() creditFen!: number;
  @SignedFen() closingFen!: number;
}

export class LedgerMonth {
  @Text({ nullable: true, doc: 'This month and all before it are locked.' }) lockedThrough!: string | null;
  @Int() entryCount!: number;
  @Nested(AccountBalance, { list: true }) balances!: AccountBalance[];
}

export const readLedgerMonth = route({
  method: 'GET',
  path: '/api/admin/ledger/balances',
  summary: "Read a month's opening and closing balances",
  access: ['finance'],
  query: MonthChoice,
  reply: LedgerMonth,
});

export const lockLedger = route({
  method: 'PUT',
  path: '/api/admin/ledger/lock',
  summary: 'Lock a month, and all before it, for good',
  access: ['finance'],
  body: MonthChoice,
});

export class JournalExportRequest extends ExportRequest {
  @Text({ pattern: MONTH }) month!: string;
}

export const exportJournal = route({
  method: 'POST',
  path: '/api/admin/ledger/exports',
  summary: "Start an export of a month's journal, with opening and closing balances",
  access: ['finance'],
  idempotent: true,
  body: JournalExportRequest,
  reply: ExportJob,
});
