import { DAY_MS, MINUTE_MS, rfc3339 } from '../formats';
import type { World } from '../world';
import {
  describeRefund,
  error,
  isNotifyUrl,
  RATE_LIMITED,
  REFUND_STATUSES,
  unknownField,
  type Answer,
} from './wechat-protocol';

export interface RefundRequest {
  out_trade_no?: string;
  out_refund_no?: string;
  reason?: string;
  notify_url?: string;
  amount?: { refund?: number; total?: number; currency?: string };
}

const PER_SECOND = { good: 150, failed: 6 };
const MAX_REFUNDS_PER_TRADE = 50;

export class WechatRefunds {
  private thisSecond = { second: 0, good: 0, failed: 0 };

  constructor(private readonly world: World) {}

  request(request: RefundRequest): Answer {
    const second = Math.floor(Date.now() / 1000);
    if (second !== this.thisSecond.second) this.thisSecond = { second, good: 0, failed: 0 };
    const { good, failed } = this.thisSecond;
    if (this.world.faults.now.refundLimits && (good >= PER_SECOND.good || failed >= PER_SECOND.failed))
      return RATE_LIMITED;
    const answer = this.accept(request);
    this.thisSecond[answer.statusCode === 200 ? 'good' : 'failed']++;
    return answer;
  }

  query(refundNo = ''): Answer {
    const refund = this.world.books.refundByNumber('wechat', refundNo);
    const trade = refund && this.world.books.trade(refund);
    if (!refund || !trade) return error(404, 'RESOURCE_NOT_EXISTS', '退款单不存在');
    const progress = { status: REFUND_STATUSES[refund.status], create_time: rfc3339(refund.acceptedAtMs) };
    return { statusCode: 200, body: { ...describeRefund(trade, refund), ...progress } };
  }

  private accept(request: RefundRequest): Answer {
    const { books, faults, callbacks } = this.world;
    const { out_trade_no: attemptNo = '', out_refund_no: refundNo = '', notify_url: notifyUrl, reason = '' } = request;
    const { refund: amountFen = 0, total, currency } = request.amount ?? {};
    const stranger = unknownField(request, ['out_trade_no', 'out_refund_no', 'reason', 'notify_url', 'amount']);
    if (stranger) return stranger;
    const wellFormed =
      /^[\w|*@-]{1,64}$/.test(refundNo) &&
      Number.isInteger(amountFen) &&
      amountFen > 0 &&
      currency === 'CNY' &&
      Buffer.byteLength(reason) <= 80 &&
      (notifyUrl === undefined || isNotifyUrl(notifyUrl));
    if (!wellFormed) return error(400, 'PARAM_ERROR', '参数错误');

    const trade = books.trade({ channel: 'wechat', attemptNo });
    if (trade?.paidAtMs === undefined) return error(404, 'RESOURCE_NOT_EXISTS', '订单不存在');
    const repeated = books.refundByNumber('wechat', refundNo);
    if (
      total !== trade.amountFen ||
      (repeated && (repeated.attemptNo !== attemptNo || repeated.amountFen !== amountFen))
    ) {
      return error(400, 'INVALID_REQUEST', '订单金额或退款金额与之前请求不一致');
    }
    if (repeated) return this.query(refundNo);

    const earlier = books.refundsOf(trade);
    if (books.refundedFen(trade) + amountFen > total)
      return error(400, 'INVALID_REQUEST', '申请退款金额超过订单可退金额');
    if (earlier.length >= MAX_REFUNDS_PER_TRADE || Date.now() - trade.paidAtMs > 365 * DAY_MS) {
      return error(400, 'INVALID_REQUEST', '超过退款次数或期限');
    }
    const { lowBalance, refundLimits, refundOutcome: outcome, refundDelayMs: delayMs } = faults.now;
    if (lowBalance) return error(403, 'NOT_ENOUGH', '基本账户余额不足，请充值后重新发起');
    if (refundLimits && earlier.some(({ acceptedAtMs }) => Date.now() - acceptedAtMs < MINUTE_MS)) return RATE_LIMITED;

    const refund = books.addRefund(trade, { refundNo, amountFen, notifyUrl, outcome, delayMs });
    callbacks.enqueue(refund, refund.settlesAtMs);
    return this.query(refundNo);
  }
}
