import { isIP } from 'node:net';
import { DAY_MS, MINUTE_MS, newSerial } from '../formats';
import { WECHAT } from '../keys';
import { feeOn, type Trade } from '../money/books';
import type { World } from '../world';
import { newPrepayId } from './open-wechat-link';
import { describeTrade, error, isNotifyUrl, unknownField, type Answer } from './wechat-protocol';

type Product = 'h5' | 'jsapi' | 'native';

export interface TradeRequest {
  appid?: string;
  mchid?: string;
  description?: string;
  out_trade_no?: string;
  time_expire?: string;
  notify_url?: string;
  amount?: { total?: number; currency?: string };
  payer?: { openid?: string };
  scene_info?: { payer_client_ip?: string; h5_info?: { type?: string } };
}

const FIELDS = [
  'appid',
  'mchid',
  'description',
  'out_trade_no',
  'time_expire',
  'notify_url',
  'amount',
  'attach',
  'scene_info',
];
const NO_TRADE = error(404, 'ORDER_NOT_EXIST', '订单不存在');
const PAID = error(400, 'ORDER_PAID', '订单已支付');

export function createTrade({ books, url }: World, product: Product, request: TradeRequest): Answer {
  const { out_trade_no: attemptNo = '', description: subject = '', scene_info: scene } = request;
  const amountFen = request.amount?.total ?? 0;
  const now = Date.now();
  const askedExpiryMs = request.time_expire ? Date.parse(request.time_expire) : now + 7 * DAY_MS;

  const stranger = unknownField(request, product === 'jsapi' ? [...FIELDS, 'payer'] : FIELDS);
  if (stranger) return stranger;
  if (request.appid !== WECHAT.appId || request.mchid !== WECHAT.merchantId)
    return error(400, 'APPID_MCHID_NOT_MATCH', 'appid和mch_id不匹配');
  const valid = {
    out_trade_no: /^[\w|*-]{6,32}$/.test(attemptNo),
    description: subject !== '' && Buffer.byteLength(subject) <= 127,
    amount: Number.isInteger(amountFen) && amountFen > 0 && (request.amount?.currency ?? 'CNY') === 'CNY',
    notify_url: isNotifyUrl(request.notify_url),
    time_expire: askedExpiryMs <= now + 15 * DAY_MS,
    payer: product !== 'jsapi' || Boolean(request.payer?.openid),
    scene_info: product !== 'h5' || (isIP(scene?.payer_client_ip ?? '') !== 0 && Boolean(scene?.h5_info?.type)),
  };
  const [wrong] = Object.entries(valid).find(([, ok]) => !ok) ?? [];
  if (wrong) return error(400, 'PARAM_ERROR', `参数错误: ${wrong}`);

  const trade =
    books.trade({ channel: 'wechat', attemptNo }) ??
    books.save({
      channel: 'wechat',
      attemptNo,
      transactionId: newSerial(),
      product,
      subject,
      amountFen,
      feeFen: feeOn(amountFen),
      status: 'unpaid',
      createdAtMs: now,
      expiresAtMs: Math.max(askedExpiryMs, now + MINUTE_MS),
      notifyUrl: request.notify_url,
      openid: request.payer?.openid,
    });
  if (trade.status === 'paid') return PAID;
  if (trade.status === 'closed') return error(400, 'ORDER_CLOSED', '订单已关闭');
  if (trade.amountFen !== amountFen || trade.subject !== subject || trade.product !== product) {
    return error(403, 'OUT_TRADE_NO_USED', '商户订单号重复');
  }
  const prepayId = newPrepayId(attemptNo);
  const link = `${url()}/cashier/wechat?prepay_id=${encodeURIComponent(prepayId)}`;
  return {
    statusCode: 200,
    body: { h5: { h5_url: link }, native: { code_url: link }, jsapi: { prepay_id: prepayId } }[product],
  };
}

export function queryTrade(world: World, attemptNo = ''): Answer {
  const trade = world.books.trade({ channel: 'wechat', attemptNo });
  return trade ? { statusCode: 200, body: describeTrade(trade, stateOf(world, trade)) } : NO_TRADE;
}

export function closeTrade({ books }: World, attemptNo = ''): Answer {
  const trade = books.trade({ channel: 'wechat', attemptNo });
  if (!trade) return NO_TRADE;
  if (trade.status === 'paid') return PAID;
  books.save({ ...trade, status: 'closed' });
  return { statusCode: 204 };
}

/** Passing `time_expire` does not close a trade; a week does. */
function stateOf({ books }: World, trade: Trade): string {
  if (trade.status === 'paid') return books.refundedFen(trade) > 0 ? 'REFUND' : 'SUCCESS';
  return trade.status === 'closed' || Date.now() > trade.createdAtMs + 7 * DAY_MS ? 'CLOSED' : 'NOTPAY';
}
