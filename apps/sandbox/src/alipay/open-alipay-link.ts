import type { Checkout } from '../cashier/checkout';
import { beijingTime, DAY_MS, newSerial, parseBeijingTime, parseJson, parseYuan, yuan, type Fields } from '../formats';
import { ALIPAY } from '../keys';
import { feeOn, type Trade } from '../money/books';
import { Refused } from '../page';
import type { World } from '../world';
import { faultInRequest, signForm } from './alipay-signature';

const PRODUCTS: Record<string, Trade['product']> = {
  'alipay.trade.wap.pay QUICK_WAP_WAY': 'wap',
  'alipay.trade.page.pay FAST_INSTANT_TRADE_PAY': 'page',
};

export function openAlipayLink({ alipay, books }: World, link: Fields): Checkout {
  const fault = faultInRequest(alipay, link);
  if (fault) throw invalid(fault);
  const order = parseJson<Fields>(link.biz_content) ?? {};
  const { out_trade_no: attemptNo = '', subject = '' } = order;
  const product = PRODUCTS[`${link.method} ${order.product_code}`];
  const amountFen = parseYuan(order.total_amount);
  const expiresAtMs = order.time_expire ? parseBeijingTime(order.time_expire) : Date.now() + 15 * DAY_MS;
  if (!product) throw invalid('product_code');
  if (!/^\w{1,64}$/.test(attemptNo)) throw invalid('out_trade_no');
  if (!/^[^/=&]+$/.test(subject)) throw invalid('subject');
  if (amountFen === 0) throw invalid('total_amount');
  if (Number.isNaN(expiresAtMs)) throw invalid('time_expire');

  const trade: Trade = books.trade({ channel: 'alipay', attemptNo }) ?? {
    channel: 'alipay',
    attemptNo,
    transactionId: newSerial(),
    product,
    subject,
    amountFen,
    feeFen: feeOn(amountFen),
    status: 'unpaid',
    createdAtMs: Date.now(),
    expiresAtMs,
    notifyUrl: link.notify_url,
  };
  if (trade.amountFen !== amountFen) throw invalid('ACQ.CONTEXT_INCONSISTENT');

  const returnUrl = ({ status, transactionId }: Trade): string | undefined => {
    if (status !== 'paid' || !link.return_url) return order.quit_url ?? link.return_url;
    const url = new URL(link.return_url);
    const result = signForm(alipay, {
      app_id: ALIPAY.appId,
      seller_id: ALIPAY.sellerId,
      method: `${link.method}.return`,
      out_trade_no: attemptNo,
      trade_no: transactionId,
      total_amount: yuan(amountFen),
      timestamp: beijingTime(Date.now()),
    });
    result.forEach((value, name) => url.searchParams.append(name, value));
    return url.href;
  };
  return { trade, expiresAtMs: trade.expiresAtMs, returnUrl };
}

function invalid(cause: string): Refused {
  return new Refused(`支付链接无效 · The payment link is invalid: ${cause}`);
}
