import type { Books, Trade } from '../money/books';
import type { Callbacks } from '../money/callbacks';
import { Refused } from '../page';

/** What a payment link, QR code or bridge call puts in front of the buyer. */
export interface Checkout {
  /** Not yet in the books, if it is Alipay's and the buyer has not acted. */
  trade: Trade;
  expiresAtMs: number;
  returnUrl(trade: Trade): string | undefined;
}

export interface BuyerOptions {
  /** False pays without sending the callback. */
  notify?: boolean;
  /** Pays although the link has expired, to model a late capture. A closed trade still refuses. */
  late?: boolean;
  paidAtMs?: number;
}

export function assertPayable({ trade, expiresAtMs }: Checkout, late = false): void {
  if (trade.status === 'paid') throw new Refused('这笔交易已支付 · This trade is already paid');
  if (trade.status === 'closed') throw new Refused('这笔交易已关闭 · This trade is closed');
  if (!late && Date.now() >= expiresAtMs) throw new Refused('支付已超时 · The time to pay has run out');
}

export function pay(
  { books, callbacks }: { books: Books; callbacks: Callbacks },
  checkout: Checkout,
  options: BuyerOptions = {},
): Trade {
  assertPayable(checkout, options.late);
  const paidAtMs = options.paidAtMs ?? Date.now();
  const createdAtMs = Math.min(checkout.trade.createdAtMs, paidAtMs);
  const trade = books.save({ ...checkout.trade, status: 'paid', createdAtMs, paidAtMs });
  if (options.notify !== false) callbacks.enqueue(trade);
  return trade;
}

/** The bank says no: the trade now exists, unpaid, and nobody is told. */
export function decline(books: Books, checkout: Checkout): Trade {
  assertPayable(checkout);
  return books.save(checkout.trade);
}
