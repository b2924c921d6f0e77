import type { Words } from '@frontrow/contracts';
import type { EntryKind, LedgerAccount } from '@frontrow/contracts/payment';

export const accountNames: Record<LedgerAccount, Words> = {
  alipay: { zh: '支付宝', en: 'Alipay' },
  wechat: { zh: '微信支付', en: 'WeChat Pay' },
  bank: { zh: '银行存款', en: 'Bank' },
  unallocated: { zh: '待分配款', en: 'Unallocated' },
  deferred: { zh: '预收票款', en: 'Deferred receipts' },
  refunds_payable: { zh: '应付退款', en: 'Refunds payable' },
  ticket_revenue: { zh: '票务收入', en: 'Ticket revenue' },
  retained_fees: { zh: '退票手续费收入', en: 'Retained fees' },
  channel_fees: { zh: '渠道手续费', en: 'Channel fees' },
};

export const entryNames: Record<EntryKind, Words> = {
  capture: { zh: '收款', en: 'Capture' },
  sale: { zh: '售票', en: 'Sale' },
  refund_due: { zh: '应退款', en: 'Refund due' },
  retained_fee: { zh: '退票手续费', en: 'Retained fee' },
  refund: { zh: '退款', en: 'Refund' },
  channel_fee: { zh: '渠道手续费', en: 'Channel fee' },
  outside_payment: { zh: '线下收款', en: 'Outside payment' },
  recognition: { zh: '确认收入', en: 'Recognition' },
};

export const headings = {
  day: { zh: '日期', en: 'Day' },
  show: { zh: '场次', en: 'Show' },
  order: { zh: '订单', en: 'Order' },
} satisfies Record<string, Words>;
