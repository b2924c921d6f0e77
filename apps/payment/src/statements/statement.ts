import type { TableRow } from '@frontrow/sheets';

export interface StatementEntry {
  row: number;
  channel: 'wechat' | 'alipay';
  kind: 'payment' | 'refund';
  /** The merchant's number for the payment; on a refund, for the payment that it returns. */
  merchantOrderNumber: string;
  /** The merchant's number for a refund. Null on payments, and on refunds that were made without one. */
  refundNumber: string | null;
  transactionId: string;
  /** Alipay's statements name no app. */
  appId: string | null;
  /** What was asked for, before the channel's discounts. Positive on refunds too. */
  amountFen: number;
  /** What reached or left the merchant's balance, before the fee. Positive on refunds too. */
  settledFen: number;
  /** Positive when charged, negative when given back. */
  feeFen: number;
  /** For a WeChat refund, when it was accepted: that decides which day's statement holds it. */
  completedAt: Date;
}

/** WeChat's headings first, then Alipay's; a column is found by name, because both have changed their layouts. */
export const statementColumns = {
  transactionId: ['微信订单号', '支付宝交易号'],
  merchantOrderNumber: ['商户订单号'],
  completedAt: ['交易时间', '完成时间'],
  wechatState: ['交易状态'],
  alipayKind: ['业务类型'],
  appId: ['公众账号ID'],
  refundNumber: ['商户退款单号', '退款批次号/请求号', '退款批次号'],
  amount: ['订单金额'],
  settled: ['应结订单金额', '商家实收', '总金额'],
  refundAmount: ['申请退款金额'],
  refundSettled: ['退款金额'],
  fee: ['手续费', '服务费'],
  subject: ['商品名称'],
};

export type StatementColumn = keyof typeof statementColumns;
export type StatementRow = TableRow<StatementColumn>;

/** One channel's way of writing rows and totals. It keeps the running sums of one file. */
export interface StatementDialect {
  /** Undefined for a row of the footer. */
  read(row: StatementRow): StatementEntry | undefined;
  /** Throws unless a footer was read and agrees with the rows. */
  finish(): void;
}
