import type { Checkout } from '../cashier/checkout';
import { HOUR_MS, MINUTE_MS, type Fields } from '../formats';
import { WECHAT } from '../keys';
import { Refused } from '../page';
import type { World } from '../world';

/** The id says when it was given out and for which trade, so nothing needs storing. */
export function newPrepayId(attemptNo: string): string {
  return `wx${Date.now()}${attemptNo}`;
}

export function openWechatLink({ books }: World, link: Fields): Checkout {
  const [, issuedAtMs, attemptNo = ''] = /^wx(\d{13})(.+)$/.exec(link.prepay_id ?? '') ?? [];
  const trade = books.trade({ channel: 'wechat', attemptNo });
  if (!trade) throw new Refused('支付链接无效 · The payment link is invalid');
  const lifeMs = trade.product === 'h5' ? 5 * MINUTE_MS : 2 * HOUR_MS;
  const back = /^https?:\/\//.test(link.redirect_url ?? '') ? link.redirect_url : undefined;
  return { trade, expiresAtMs: Math.min(trade.expiresAtMs, Number(issuedAtMs) + lifeMs), returnUrl: () => back };
}

/** Checks the argument of `getBrandWCPayRequest` as the WeChat app would. */
export function openBridgeCall(world: World, call: Fields): Checkout {
  const signed = `${call.appId}\n${call.timeStamp}\n${call.nonceStr}\n${call.package}\n`;
  if (call.appId !== WECHAT.appId || call.signType !== 'RSA' || !world.wechat.isFromMerchant(signed, call.paySign)) {
    throw new Refused('支付验证签名失败 · The bridge call is wrongly signed');
  }
  return openWechatLink(world, Object.fromEntries(new URLSearchParams(call.package)));
}
