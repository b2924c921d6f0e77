import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  settlement: { zh: '结算', en: 'Settlement' },
  settlementHint: {
    zh: '按北京时间的自然日统计。手续费在当天的账单核对后计入。',
    en: "By Beijing days. Fees appear once the day's statement has been reconciled.",
  },
  from: { zh: '开始日期', en: 'From' },
  to: { zh: '结束日期', en: 'To' },
  grossFen: { zh: '收款', en: 'Gross' },
  refundsFen: { zh: '退款', en: 'Refunds' },
  feesFen: { zh: '手续费', en: 'Fees' },
  netFen: { zh: '净额', en: 'Net' },
  noTakings: { zh: '这段时间没有款项往来。', en: 'No money moved on these days.' },
  ledger: { zh: '账簿', en: 'Ledger' },
  ledgerHint: {
    zh: '复式记账，只增不改。票款在场次结束前记为预收。',
    en: 'Double entry, and only ever added to. Receipts stay deferred until their show is played.',
  },
  exportJournal: { zh: '导出日记账', en: 'Export journal' },
  locked: { zh: '已结账', en: 'Locked' },
  unlocked: { zh: '未结账', en: 'Open' },
  lock: { zh: '结账', en: 'Lock month' },
  lockTitle: { zh: '锁定 {month}？', en: 'Lock {month}?' },
  lockMessage: {
    zh: '该月及之前的月份将永久锁定，此后的更正记在更正当天。请先核对该月最后一天的账单，以计入其手续费。',
    en: "It and all earlier months are locked for good, and corrections are then dated when they are made. Reconcile the month's last day first, so that its fees are in.",
  },
  account: { zh: '科目', en: 'Account' },
  opening: { zh: '期初余额', en: 'Opening' },
  debits: { zh: '本期借方', en: 'Debits' },
  credits: { zh: '本期贷方', en: 'Credits' },
  closing: { zh: '期末余额', en: 'Closing' },
  debitBalance: { zh: '借 {amount}', en: '{amount} Dr' },
  creditBalance: { zh: '贷 {amount}', en: '{amount} Cr' },
  journal: { zh: '日记账', en: 'Journal' },
  noEntries: { zh: '这个月没有分录。', en: 'No entries in this month.' },
  kind: { zh: '摘要', en: 'Kind' },
  debit: { zh: '借方', en: 'Debit' },
  credit: { zh: '贷方', en: 'Credit' },
});

defineRefusals({ MONTH_NOT_OVER: { zh: '月份结束后才能结账。', en: 'A month can be locked once it has ended.' } });
