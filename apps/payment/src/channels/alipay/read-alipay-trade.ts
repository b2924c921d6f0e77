import { fromBeijingTime, fromYuan } from '../channel-formats';
import type { Callback, Capture } from '../payment-channel';
import type { AlipayFields, AlipaySettings } from './alipay-gateway';

export function isPaid(trade: AlipayFields): boolean {
  return trade.trade_status === 'TRADE_SUCCESS' || trade.trade_status === 'TRADE_FINISHED';
}

export function toCapture(trade: AlipayFields, paidAt: string | undefined): Capture {
  const { out_trade_no: attemptNo, trade_no: transactionId, trans_currency: currency = 'CNY' } = trade;
  if (!attemptNo || !transactionId) throw new Error('The trade has no number');
  if (currency !== 'CNY') throw new Error(`The trade is in ${currency}`);
  return { attemptNo, transactionId, amountFen: fromYuan(trade.total_amount), paidAt: fromBeijingTime(paidAt) };
}

/**
 * Reads a notification whose signature is good. Alipay signs for every merchant with one key, so the app and the
 * seller must be checked. It has no replay window: a repeat is harmless because captures are recorded once.
 */
export function readNotification(fields: AlipayFields, { appId, sellerId }: AlipaySettings): Callback {
  if (fields.app_id !== appId) return { kind: 'invalid', reason: 'It is for another app' };
  if (fields.seller_id !== sellerId) return { kind: 'invalid', reason: 'It is for another merchant' };
  if (fields.notify_type !== 'trade_status_sync') return { kind: 'other' };

  // A partial refund is announced as TRADE_SUCCESS too.
  const { out_trade_no: attemptNo, out_biz_no: refundNo } = fields;
  if (attemptNo && refundNo) return { kind: 'refund', attemptNo, refundNo, status: 'succeeded' };
  if (fields.refund_fee || fields.gmt_refund || !isPaid(fields)) return { kind: 'other' };
  return { kind: 'payment', capture: toCapture(fields, fields.gmt_payment) };
}
