import { newSerial, sum } from '../formats';
import type { Journal, Table } from '../journal';

export type Channel = 'alipay' | 'wechat';

export interface TradeKey {
  channel: Channel;
  attemptNo: string;
}

export interface Trade extends TradeKey {
  transactionId: string;
  product: 'wap' | 'page' | 'h5' | 'jsapi' | 'native';
  subject: string;
  amountFen: number;
  /** What the channel keeps once the trade is paid. */
  feeFen: number;
  /** A refunded trade stays `paid`. */
  status: 'unpaid' | 'paid' | 'closed';
  createdAtMs: number;
  expiresAtMs: number;
  paidAtMs?: number;
  notifyUrl?: string;
  openid?: string;
}

export interface Refund extends TradeKey {
  refundNo: string;
  refundId: string;
  amountFen: number;
  /** The part of the fee that the channel gives back. */
  feeFen: number;
  status: 'processing' | 'succeeded' | 'closed' | 'abnormal';
  acceptedAtMs: number;
  settlesAtMs: number;
  notifyUrl?: string;
}

export interface Ledger {
  trades: Trade[];
  refunds: Refund[];
}

export type NewRefund = Pick<Refund, 'refundNo' | 'amountFen' | 'notifyUrl'> & {
  outcome: Exclude<Refund['status'], 'processing'>;
  delayMs: number;
};

/** Both channels' usual 0.6%. */
export function feeOn(amountFen: number): number {
  return Math.round((amountFen * 6) / 1000);
}

/** Every trade and refund. A refund is stored as it will end, and reads as `processing` until then. */
export class Books {
  private readonly trades: Table<Trade>;
  private readonly refundsByTrade: Table<Refund[]>;
  private readonly refundsByNumber = new Map<string, Refund>();

  constructor(journal: Journal) {
    this.trades = journal.table('trades');
    this.refundsByTrade = journal.table('refunds');
    for (const refunds of this.refundsByTrade.values()) refunds.forEach((refund) => this.index(refund));
  }

  trade(key: TradeKey): Trade | undefined {
    return this.trades.get(idOf(key));
  }

  save(trade: Trade): Trade {
    this.trades.set(idOf(trade), trade);
    return trade;
  }

  refundsOf(key: TradeKey): Refund[] {
    return (this.refundsByTrade.get(idOf(key)) ?? []).map(asOfNow);
  }

  /** For WeChat Pay, whose refund numbers are unique across the merchant and not just the trade. */
  refundByNumber(channel: Channel, refundNo: string): Refund | undefined {
    const refund = this.refundsByNumber.get(`${channel}/${refundNo}`);
    return refund && asOfNow(refund);
  }

  refundedFen(key: TradeKey): number {
    return sum(this.refundsOf(key), (refund) => (refund.status === 'closed' ? 0 : refund.amountFen));
  }

  addRefund(trade: Trade, { outcome, delayMs, ...asked }: NewRefund): Refund {
    const before = this.refundedFen(trade);
    const now = Date.now();
    const refund: Refund = {
      ...asked,
      channel: trade.channel,
      attemptNo: trade.attemptNo,
      refundId: newSerial(),
      // Rounded on the running total, so that refunding everything returns exactly the fee.
      feeFen: feeOn(before + asked.amountFen) - feeOn(before),
      status: outcome,
      acceptedAtMs: now,
      settlesAtMs: now + delayMs,
    };
    this.refundsByTrade.set(idOf(trade), [...(this.refundsByTrade.get(idOf(trade)) ?? []), refund]);
    this.index(refund);
    return refund;
  }

  ledger(): Ledger {
    return { trades: [...this.trades.values()], refunds: [...this.refundsByTrade.values()].flat().map(asOfNow) };
  }

  private index(refund: Refund): void {
    this.refundsByNumber.set(`${refund.channel}/${refund.refundNo}`, refund);
  }
}

function idOf({ channel, attemptNo }: TradeKey): string {
  return `${channel}/${attemptNo}`;
}

function asOfNow(refund: Refund): Refund {
  return refund.settlesAtMs > Date.now() ? { ...refund, status: 'processing' } : refund;
}
