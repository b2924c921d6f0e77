import { download, orUnknown, refusalToStart, unknown } from '../channel-call';
import { fromBeijingTime, toBeijingTime, toChannelText, toYuan } from '../channel-formats';
import type {
  Callback,
  CloseResult,
  PaymentChannel,
  PaymentRequest,
  QueryResult,
  RawCallback,
  RefundKey,
  RefundRequest,
  RefundResult,
  StartResult,
  StatementResult,
} from '../payment-channel';
import { AlipayGateway, type AlipayFields, type AlipaySettings } from './alipay-gateway';
import { isPaid, readNotification, toCapture } from './read-alipay-trade';

const ACCEPTED = '10000';
const CALL_LIMITED = '40005';
const NO_TRADE = 'ACQ.TRADE_NOT_EXIST';
const CANNOT_CLOSE = /^ACQ\.(TRADE_STATUS_ERROR|REASON_TRADE_STATUS_INVALID|REASON_ILLEGAL_STATUS)$/;
/** Any code that is not listed leaves the refund open, since giving up wrongly could pay it twice. */
const FINAL_REFUND_ERRORS = new Set([
  NO_TRADE,
  'ACQ.DISCORDANT_REPEAT_REQUEST',
  'ACQ.INVALID_PARAMETER',
  'ACQ.REASON_TRADE_REFUND_FEE_ERR',
  'ACQ.REFUND_AMT_NOT_EQUAL_TOTAL',
  'ACQ.TRADE_HAS_CLOSE',
  'ACQ.TRADE_HAS_FINISHED',
  'ACQ.TRADE_NOT_ALLOW_REFUND',
  'ACQ.TRADE_STATUS_ERROR',
]);

export class AlipayChannel implements PaymentChannel {
  readonly name = 'alipay';
  /** WeChat's browser blocks Alipay's pages. */
  readonly browsers = ['phone', 'desktop'] as const;
  /** Alipay publishes the two waits but no rate; the rates are a cautious choice. */
  readonly refundLimits = { perSecond: 100, failuresPerSecond: 10, sameCaptureGapMs: 3_000, queryAfterMs: 10_000 };
  readonly acknowledgement = { statusCode: 200, contentType: 'text/plain', body: 'success' };
  readonly refusal = { statusCode: 400, contentType: 'text/plain', body: 'fail' };
  private readonly gateway: AlipayGateway;

  constructor(private readonly settings: AlipaySettings) {
    this.gateway = new AlipayGateway(settings);
  }

  /** Makes no call: Alipay first hears of the attempt when the buyer opens the link. */
  async start(request: PaymentRequest): Promise<StartResult> {
    const refusal = refusalToStart(this, request);
    if (refusal) return refusal;
    const { notifyUrl, returnUrl } = request;
    const onPhone = request.browser.kind === 'phone';
    const url = this.gateway.signLink(
      onPhone ? 'alipay.trade.wap.pay' : 'alipay.trade.page.pay',
      { notifyUrl, returnUrl },
      {
        out_trade_no: request.attemptNo,
        total_amount: toYuan(request.amountFen),
        subject: toChannelText(request.subject, 256),
        time_expire: toBeijingTime(request.expiresAt),
        ...(onPhone
          ? { product_code: 'QUICK_WAP_WAY', quit_url: returnUrl }
          : { product_code: 'FAST_INSTANT_TRADE_PAY' }),
      },
    );
    return { status: 'started', action: { kind: 'redirect', url } };
  }

  query(attemptNo: string): Promise<QueryResult> {
    return orUnknown<QueryResult>(async () => {
      const trade = await this.gateway.call('alipay.trade.query', { out_trade_no: attemptNo });
      if (trade.sub_code === NO_TRADE) return { status: 'not-found' };
      if (trade.code !== ACCEPTED || trade.out_trade_no !== attemptNo) return unknown(describe(trade));
      // A full refund closes the trade too. Only its payment date tells it from one that was never paid.
      const closed = trade.trade_status === 'TRADE_CLOSED';
      if (isPaid(trade) || (closed && trade.send_pay_date))
        return { status: 'paid', capture: toCapture(trade, trade.send_pay_date) };
      if (closed) return { status: 'closed' };
      return trade.trade_status === 'WAIT_BUYER_PAY'
        ? { status: 'unpaid' }
        : unknown(`The trade is ${trade.trade_status}`);
    });
  }

  close(attemptNo: string): Promise<CloseResult> {
    return orUnknown<CloseResult>(async () => {
      const reply = await this.gateway.call('alipay.trade.close', { out_trade_no: attemptNo });
      if (reply.code === ACCEPTED) return { status: 'closed' };
      if (reply.sub_code === NO_TRADE) return { status: 'not-found' };
      return { status: CANNOT_CLOSE.test(reply.sub_code ?? '') ? 'refused' : 'unknown', reason: describe(reply) };
    });
  }

  readCallback({ body }: RawCallback): Callback {
    try {
      const fields = Object.fromEntries(new URLSearchParams(body.toString()));
      if (!this.gateway.isSigned(fields)) return { kind: 'invalid', reason: 'It has no good RSA2 signature' };
      return readNotification(fields, this.settings);
    } catch (error) {
      return { kind: 'invalid', reason: String(error) };
    }
  }

  refund(request: RefundRequest): Promise<RefundResult> {
    return orUnknown<RefundResult>(async () => {
      const reply = await this.gateway.call('alipay.trade.refund', {
        out_trade_no: request.attemptNo,
        out_request_no: request.refundNo,
        refund_amount: toYuan(request.amountFen),
        refund_reason: toChannelText(request.reason, 256),
      });
      if (reply.code === ACCEPTED) return reply.fund_change === 'Y' ? succeeded(reply) : { status: 'processing' };
      if (reply.code === CALL_LIMITED) return { status: 'rate-limited' };
      if (reply.sub_code === 'ACQ.SELLER_BALANCE_NOT_ENOUGH') return { status: 'low-balance' };
      return { status: FINAL_REFUND_ERRORS.has(reply.sub_code ?? '') ? 'failed' : 'unknown', reason: describe(reply) };
    });
  }

  queryRefund({ attemptNo, refundNo }: RefundKey): Promise<RefundResult> {
    return orUnknown<RefundResult>(async () => {
      const reply = await this.gateway.call('alipay.trade.fastpay.refund.query', {
        out_trade_no: attemptNo,
        out_request_no: refundNo,
        query_options: ['gmt_refund_pay'],
      });
      if (reply.code === ACCEPTED && reply.refund_status === 'REFUND_SUCCESS') return succeeded(reply);
      if (reply.code === ACCEPTED || reply.sub_code === NO_TRADE) return { status: 'not-found' };
      return reply.code === CALL_LIMITED ? { status: 'rate-limited' } : unknown(describe(reply));
    });
  }

  downloadStatement(day: string): Promise<StatementResult> {
    return orUnknown<StatementResult>(async () => {
      const reply = await this.gateway.call('alipay.data.dataservice.bill.downloadurl.query', {
        bill_type: 'trade',
        bill_date: day,
      });
      const code = reply.bill_file_code ?? reply.sub_code?.replace(/^isv\./, '').toUpperCase() ?? '';
      if (code === 'BILL_NOT_EXIST') return { status: 'not-yet' };
      if (['NO_BILL_DATA', 'EMPTY_DATA_WITH_BILL_FILE', 'BILL_DATE_BEFORE_REGISTRATION'].includes(code))
        return { status: 'no-business' };
      if (!reply.bill_download_url) return unknown(describe(reply));
      return { status: 'ready', fileName: `alipay-${day}.zip`, content: await download(reply.bill_download_url) };
    });
  }
}

function succeeded({ gmt_refund_pay: time }: AlipayFields): RefundResult {
  return { status: 'succeeded', refundedAt: time ? fromBeijingTime(time) : new Date() };
}

function describe(reply: AlipayFields): string {
  return `${reply.sub_code ?? reply.code}: ${reply.sub_msg ?? reply.msg}`;
}
