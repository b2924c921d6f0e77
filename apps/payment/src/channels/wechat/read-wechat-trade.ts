import { fromRfc3339 } from '../channel-formats';
import type { Callback, Capture, RawCallback } from '../payment-channel';
import type { SealedResource, WechatPayApi, WechatPaySettings } from './wechat-pay-api';

export interface WechatTrade {
  appid: string;
  mchid: string;
  out_trade_no: string;
  transaction_id: string;
  trade_state: string;
  success_time?: string;
  amount: { total: number; currency: string };
}

interface RefundNotice {
  mchid: string;
  out_trade_no: string;
  out_refund_no: string;
}

const REFUND_EVENTS = new Map<string, 'succeeded' | 'closed' | 'failed'>([
  ['REFUND.SUCCESS', 'succeeded'],
  ['REFUND.CLOSED', 'closed'],
  ['REFUND.ABNORMAL', 'failed'],
]);

export function toCapture(trade: WechatTrade, { appId, merchantId }: WechatPaySettings): Capture {
  if (trade.appid !== appId) throw new Error('The trade is for another app');
  if (trade.mchid !== merchantId) throw new Error('The trade is for another merchant');
  if (trade.amount.currency !== 'CNY') throw new Error(`The trade is in ${trade.amount.currency}`);
  if (!Number.isSafeInteger(trade.amount.total)) throw new Error('The amount is not a whole number of fen');
  return {
    attemptNo: trade.out_trade_no,
    transactionId: trade.transaction_id,
    amountFen: trade.amount.total,
    paidAt: fromRfc3339(trade.success_time),
  };
}

/** Throws, naming the cause, on anything that WeChat Pay did not just send to this merchant. */
export function readNotification(callback: RawCallback, api: WechatPayApi, settings: WechatPaySettings): Callback {
  api.assertSigned(callback);
  const { event_type: event, resource } = JSON.parse(callback.body.toString()) as {
    event_type: string;
    resource: SealedResource;
  };

  const status = REFUND_EVENTS.get(event);
  if (status) {
    const refund = api.unseal<RefundNotice>(resource);
    if (refund.mchid !== settings.merchantId) throw new Error('The refund is for another merchant');
    return { kind: 'refund', attemptNo: refund.out_trade_no, refundNo: refund.out_refund_no, status };
  }
  if (event !== 'TRANSACTION.SUCCESS') return { kind: 'other' };
  const trade = api.unseal<WechatTrade>(resource);
  return trade.trade_state === 'SUCCESS' ? { kind: 'payment', capture: toCapture(trade, settings) } : { kind: 'other' };
}
