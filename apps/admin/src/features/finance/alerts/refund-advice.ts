import { defineMessages } from '@frontrow/web';

const advice = defineMessages({
  account: {
    zh: '买家的账户或银行卡无法收款。请在商户平台处理这笔退款，然后重试。',
    en: "The buyer's account or card cannot take it. Settle it in the merchant console, then retry.",
  },
  closed: {
    zh: '渠道多次关闭了这笔退款，没有付款。请确认商户余额充足，然后重试。',
    en: 'The channel closed it several times without paying. Check the balance, then retry.',
  },
  ended: {
    zh: '原交易已结束或不允许退款，可能已过退款期限或已在商户平台退过。请到商户平台核对。',
    en: 'The payment takes no more refunds. It may be too old, or refunded in the merchant console. Look it up there.',
  },
  amount: {
    zh: '渠道不接受这个退款金额。请到商户平台核对这笔交易已退了多少。',
    en: 'The channel refuses the amount. Look in the merchant console for how much was refunded already.',
  },
  missing: {
    zh: '渠道找不到原交易。请确认商户号没有更换。',
    en: 'The channel cannot find the payment. Check that the merchant account has not changed.',
  },
  other: {
    zh: '渠道拒绝了这笔退款。请凭商户退款单号联系渠道，解决后重试。',
    en: 'The channel refused it. Ask the channel about this refund number, then retry.',
  },
});

const causes: Record<string, Parameters<typeof advice>[0]> = {
  ABNORMAL: 'account',
  USER_ACCOUNT_ABNORMAL: 'account',
  CLOSED: 'closed',
  'ACQ.TRADE_HAS_CLOSE': 'ended',
  'ACQ.TRADE_HAS_FINISHED': 'ended',
  'ACQ.TRADE_NOT_ALLOW_REFUND': 'ended',
  'ACQ.REASON_TRADE_REFUND_FEE_ERR': 'amount',
  'ACQ.REFUND_AMT_NOT_EQUAL_TOTAL': 'amount',
  'ACQ.TRADE_NOT_EXIST': 'missing',
  RESOURCE_NOT_EXISTS: 'missing',
};

/** What to do about a failed refund, whose `problem` starts with the channel's code and a colon. */
export function refundAdvice(problem: string | null): string {
  return advice(causes[problem?.split(':')[0] ?? ''] ?? 'other');
}
