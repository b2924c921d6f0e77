import { defineMessages } from '@frontrow/web';

const cause = defineMessages({
  account: { zh: '买家的账户或银行卡无法收款。', en: "The buyer's account or card cannot take it." },
  closed: { zh: '渠道关闭了这笔退款，没有付款。', en: 'The channel closed it without paying.' },
  balance: { zh: '商户余额不足。', en: "The merchant's balance is too low." },
  ended: { zh: '原交易已结束或不允许退款。', en: 'The payment takes no more refunds.' },
  amount: { zh: '渠道不接受这个退款金额。', en: 'The channel refuses the amount.' },
  missing: { zh: '渠道找不到原交易。', en: 'The channel cannot find the payment.' },
  other: { zh: '渠道没有受理这笔退款。', en: 'The channel has not accepted it.' },
});

type Cause = Parameters<typeof cause>[0];

const remedy = defineMessages<Cause>({
  account: { zh: '请在商户平台处理这笔退款，然后重试。', en: 'Settle it in the merchant console, then retry.' },
  closed: { zh: '请确认商户余额充足，然后重试。', en: 'Check the balance, then retry.' },
  balance: { zh: '请向商户账户充值。', en: 'Top up the account.' },
  ended: {
    zh: '可能已过退款期限，或已在商户平台退过，请到商户平台核对。',
    en: 'It may be too old, or refunded in the merchant console. Look it up there.',
  },
  amount: {
    zh: '请到商户平台核对这笔交易已退了多少。',
    en: 'Look in the merchant console for how much was refunded already.',
  },
  missing: { zh: '请确认商户号没有更换。', en: 'Check that the merchant account has not changed.' },
  other: { zh: '请凭商户退款单号联系渠道，解决后重试。', en: 'Ask the channel about this refund number, then retry.' },
});

const causes: Record<string, Cause> = {
  ABNORMAL: 'account',
  USER_ACCOUNT_ABNORMAL: 'account',
  'low-balance': 'balance',
  CLOSED: 'closed',
  'ACQ.TRADE_HAS_CLOSE': 'ended',
  'ACQ.TRADE_HAS_FINISHED': 'ended',
  'ACQ.TRADE_NOT_ALLOW_REFUND': 'ended',
  'ACQ.REASON_TRADE_REFUND_FEE_ERR': 'amount',
  'ACQ.REFUND_AMT_NOT_EQUAL_TOTAL': 'amount',
  'ACQ.TRADE_NOT_EXIST': 'missing',
  RESOURCE_NOT_EXISTS: 'missing',
};

/** A refund's `problem` is the channel's code, and perhaps its words after a colon. */
function causeOf(problem: string | null | undefined): Cause {
  return causes[problem?.split(':')[0] ?? ''] ?? 'other';
}

export function refundCause(problem: string | null | undefined): string {
  return cause(causeOf(problem));
}

export function refundRemedy(problem: string | null): string {
  return remedy(causeOf(problem));
}
