import { randomBytes } from 'node:crypto';
import { MINUTE_MS, rfc3339, type Fields } from '../formats';
import { WECHAT } from '../keys';
import type { Refund, Trade } from '../money/books';
import type { Signer } from '../signer';

export interface Answer {
  statusCode: number;
  body?: object;
  probe?: boolean;
}

export const PROBE_SIGNATURE = 'WECHATPAY/SIGNTEST/not*Base64==at all';
export const TRADE_TYPES: Partial<Record<Trade['product'], string>> = { h5: 'MWEB', jsapi: 'JSAPI', native: 'NATIVE' };
export const REFUND_STATUSES = {
  processing: 'PROCESSING',
  succeeded: 'SUCCESS',
  closed: 'CLOSED',
  abnormal: 'ABNORMAL',
};
export const ANONYMOUS_OPENID = 'oSandboxBuyer000000000000000';

export function error(statusCode: number, code: string, message: string): Answer {
  return { statusCode, body: { code, message } };
}

export const RATE_LIMITED = error(429, 'FREQUENCY_LIMITED', '频率超限');

export function isSignedRequest(
  signer: Signer,
  method: string,
  path: string,
  body: string,
  authorization = '',
): boolean {
  const pairs = [...authorization.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
  const { mchid, serial_no, timestamp, nonce_str, signature } = Object.fromEntries(pairs) as Fields;
  return (
    authorization.startsWith('WECHATPAY2-SHA256-RSA2048 ') &&
    mchid === WECHAT.merchantId &&
    serial_no === WECHAT.merchantSerial &&
    Math.abs(Date.now() - Number(timestamp) * 1000) < 5 * MINUTE_MS &&
    signer.isFromMerchant(`${method}\n${path}\n${timestamp}\n${nonce_str}\n${body}\n`, signature)
  );
}

export function signedHeaders(signer: Signer, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const nonce = randomBytes(16).toString('hex');
  return {
    'content-type': 'application/json',
    'wechatpay-serial': WECHAT.platformSerial,
    'wechatpay-timestamp': timestamp,
    'wechatpay-nonce': nonce,
    'wechatpay-signature': signer.sign(`${timestamp}\n${nonce}\n${body}\n`),
  };
}

export function unknownField(body: object, known: string[]): Answer | undefined {
  const name = Object.keys(body).find((key) => !known.includes(key));
  return name === undefined ? undefined : error(400, 'PARAM_ERROR', `请求中含有未在API文档中定义的参数: ${name}`);
}

export function isNotifyUrl(url = ''): boolean {
  return /^https?:\/\/[^/?]+\/[^?]+$/.test(url);
}

export function describeTrade(trade: Trade, state: string): object {
  const known = { appid: WECHAT.appId, mchid: WECHAT.merchantId, out_trade_no: trade.attemptNo, trade_state: state };
  if (trade.paidAtMs === undefined) return known;
  return {
    ...known,
    transaction_id: trade.transactionId,
    trade_type: TRADE_TYPES[trade.product],
    bank_type: 'OTHERS',
    success_time: rfc3339(trade.paidAtMs),
    payer: { openid: trade.openid ?? ANONYMOUS_OPENID },
    amount: { total: trade.amountFen, payer_total: trade.amountFen, currency: 'CNY', payer_currency: 'CNY' },
  };
}

/** Without the status, which replies and callbacks name differently. */
export function describeRefund(trade: Trade, refund: Refund): object {
  return {
    out_trade_no: trade.attemptNo,
    transaction_id: trade.transactionId,
    out_refund_no: refund.refundNo,
    refund_id: refund.refundId,
    success_time: refund.status === 'succeeded' ? rfc3339(refund.settlesAtMs) : undefined,
    amount: {
      total: trade.amountFen,
      refund: refund.amountFen,
      payer_total: trade.amountFen,
      payer_refund: refund.amountFen,
    },
  };
}
