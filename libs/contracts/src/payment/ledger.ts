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
