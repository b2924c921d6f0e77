import { orUnknown, refusalToStart, unknown } from '../channel-call';
import { fromRfc3339, toChannelText, toRfc3339 } from '../channel-formats';
import type {
  BrowserAction,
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
import { downloadWechatStatement } from './download-wechat-statement';
import { readNotification, toCapture, type WechatTrade } from './read-wechat-trade';
import { WechatPayApi, type WechatPaySettings, type WechatReply } from './wechat-pay-api';

const PRODUCTS = { phone: 'h5', desktop: 'native', wechat: 'jsapi' } as const;
const REFUNDS = '/v3/refund/domestic/refunds';
/** Any code that is not listed leaves the refund open, since giving up wrongly could pay it twice. */
const FINAL_REFUND_ERRORS = new Set(['INVALID_REQUEST', 'PARAM_ERROR', 'RESOURCE_NOT_EXISTS', 'USER_ACCOUNT_ABNORMAL']);
export const ABNORMAL_REFUND = 'ABNORMAL';

type Prepay = Record<'h5_url' | 'code_url' | 'prepay_id', string>;

interface WechatRefund {
  status: string;
  success_time?: string;
}

export class WechatPayChannel implements PaymentChannel {
  readonly name = 'wechat';
  readonly browsers = ['phone', 'desktop', 'wechat'] as const;
  /** 150 a second are allowed, but only 5,000 a minute once orders are a month old, as a cancelled show's are. */
  readonly refundLimits = { perSecond: 80, failuresPerSecond: 6, sameCaptureGapMs: 60_000, queryAfterMs: 60_000 };
  readonly acknowledgement = { statusCode: 204, contentType: 'application/json', body: '' };
  readonly refusal = { statusCode: 400, contentType: 'application/json', body: '{"code":"FAIL","message":"refused"}' };
  private readonly api: WechatPayApi;

  constructor(private readonly settings: WechatPaySettings) {
    this.api = new WechatPayApi(settings);
  }

  async start(request: PaymentRequest): Promise<StartResult> {
    const refusal = refusalToStart(this, request);
    if (refusal) return refusal;
    const { browser } = request;
    return orUnknown<StartResult>(async () => {
      const reply = await this.api.call<Prepay>('POST', `/v3/pay/transactions/${PRODUCTS[browser.kind]}`, {
        appid: this.settings.appId,
        mchid: this.settings.merchantId,
        description: toChannelText(request.subject, 127),
        out_trade_no: request.attemptNo,
        time_expire: toRfc3339(request.expiresAt),
        notify_url: request.notifyUrl,
        amount: { total: request.amountFen, currency: 'CNY' },
        ...(browser.kind === 'wechat' && { payer: { openid: browser.openid } }),
        ...(browser.kind === 'phone' && {
          // A port that listens on both families gives an IPv4 buyer's address in IPv6's form.
          scene_info: { payer_client_ip: request.clientAddress.replace(/^::ffff:/, ''), h5_info: { type: 'Wap' } },
        }),
      });
      if (reply.ok) return { status: 'started', action: this.actionFor(request, reply.data) };
      return { status: reply.code === 'SYSTEM_ERROR' ? 'unknown' : 'refused', reason: reply.reason };
    });
  }

  query(attemptNo: string): Promise<QueryResult> {
    return orUnknown<QueryResult>(async () => {
      const reply = await this.api.call<WechatTrade>(
        'GET',
        `${tradePath(attemptNo)}?mchid=${this.settings.merchantId}`,
      );
      if (!reply.ok) return reply.code === 'ORDER_NOT_EXIST' ? { status: 'not-found' } : unknown(reply.reason);
      const state = reply.data.trade_state;
      if (reply.data.out_trade_no !== attemptNo) return unknown('The reply is about another trade');
      if (state === 'SUCCESS' || state === 'REFUND')
        return { status: 'paid', capture: toCapture(reply.data, this.settings) };
      if (state === 'CLOSED') return { status: 'closed' };
      return state === 'NOTPAY' ? { status: 'unpaid' } : unknown(`The trade is ${state}`);
    });
  }

  close(attemptNo: string): Promise<CloseResult> {
    return orUnknown<CloseResult>(async () => {
      const reply = await this.api.call('POST', `${tradePath(attemptNo)}/close`, { mchid: this.settings.merchantId });
      if (reply.ok || reply.code === 'ORDER_CLOSED') return { status: 'closed' };
      if (reply.code === 'ORDER_NOT_EXIST') return { status: 'not-found' };
      return { status: reply.code === 'ORDER_PAID' ? 'refused' : 'unknown', reason: reply.reason };
    });
  }

  readCallback(callback: RawCallback): Callback {
    try {
      return readNotification(callback, this.api, this.settings);
    } catch (error) {
      return { kind: 'invalid', reason: String(error) };
    }
  }

  refund(request: RefundRequest): Promise<RefundResult> {
    return orUnknown<RefundResult>(async () => {
      const reply = await this.api.call<WechatRefund>('POST', REFUNDS, {
        out_trade_no: request.attemptNo,
        out_refund_no: request.refundNo,
        reason: toChannelText(request.reason, 80),
        notify_url: request.notifyUrl,
        amount: { refund: request.amountFen, total: request.paidFen, currency: 'CNY' },
      });
      if (!reply.ok && FINAL_REFUND_ERRORS.has(reply.code)) return { status: 'failed', reason: reply.reason };
      return toRefundResult(reply);
    });
  }

  queryRefund({ refundNo }: RefundKey): Promise<RefundResult> {
    return orUnknown<RefundResult>(async () => {
      const reply = await this.api.call<WechatRefund>('GET', `${REFUNDS}/${encodeURIComponent(refundNo)}`);
      return !reply.ok && reply.code === 'RESOURCE_NOT_EXISTS' ? { status: 'not-found' } : toRefundResult(reply);
    });
  }

  downloadStatement(day: string): Promise<StatementResult> {
    return orUnknown(() => downloadWechatStatement(this.api, day));
  }

  private actionFor({ browser, returnUrl }: PaymentRequest, prepay: Prepay): BrowserAction {
    if (browser.kind === 'desktop') return { kind: 'qr', text: prepay.code_url };
    if (browser.kind === 'wechat') return { kind: 'bridge', params: this.api.bridgeParams(prepay.prepay_id) };
    return { kind: 'redirect', url: `${prepay.h5_url}&redirect_url=${encodeURIComponent(returnUrl)}` };
  }
}

function tradePath(attemptNo: string): string {
  return `/v3/pay/transactions/out-trade-no/${encodeURIComponent(attemptNo)}`;
}

function toRefundResult(reply: WechatReply<WechatRefund>): RefundResult {
  if (!reply.ok) {
    if (reply.code === 'NOT_ENOUGH') return { status: 'low-balance' };
    return reply.code === 'FREQUENCY_LIMITED' ? { status: 'rate-limited' } : unknown(reply.reason);
  }
  switch (reply.data.status) {
    case 'SUCCESS':
      return { status: 'succeeded', refundedAt: fromRfc3339(reply.data.success_time) };
    case 'PROCESSING':
      return { status: 'processing' };
    case 'CLOSED':
      return { status: 'closed' };
    case 'ABNORMAL':
      return { status: 'failed', reason: ABNORMAL_REFUND };
    default:
      return unknown(`The refund is ${reply.data.status}`);
  }
}
