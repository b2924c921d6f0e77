import type { Readable } from 'node:stream';
import type { ChannelName } from '@frontrow/contracts/payment';

export type Browser = { kind: 'phone' } | { kind: 'desktop' } | { kind: 'wechat'; openid: string };
export type BrowserKind = Browser['kind'];

export interface PaymentRequest {
  /** 6 to 32 letters and digits, new for every attempt. */
  attemptNo: string;
  amountFen: number;
  subject: string;
  /** Both channels want a minute to pay; WeChat silently moves an earlier expiry out to one. */
  expiresAt: Date;
  /** Without a query string. */
  notifyUrl: string;
  returnUrl: string;
  clientAddress: string;
  browser: Browser;
}

/** The argument of `WeixinJSBridge.invoke('getBrandWCPayRequest', …)`. */
export interface BridgeParams {
  appId: string;
  timeStamp: string;
  nonceStr: string;
  package: string;
  signType: 'RSA';
  paySign: string;
}

export type BrowserAction =
  { kind: 'redirect'; url: string } | { kind: 'qr'; text: string } | { kind: 'bridge'; params: BridgeParams };

/** No answer that can be believed: the channel may or may not have acted. Never read it as "unpaid". */
export interface Unknown {
  status: 'unknown';
  reason: string;
}

export type StartResult =
  { status: 'started'; action: BrowserAction } | { status: 'refused'; reason: string } | Unknown;

export interface Capture {
  attemptNo: string;
  transactionId: string;
  /** What was asked for, whatever part of it the channel's own discounts covered. */
  amountFen: number;
  paidAt: Date;
}

/** A refunded trade is still `paid`. `not-found` is final only once the attempt has expired. */
export type QueryResult =
  | { status: 'paid'; capture: Capture }
  | { status: 'unpaid' }
  | { status: 'closed' }
  | { status: 'not-found' }
  | Unknown;

/** Only `closed` stops a payment: an Alipay link that is `not-found` can still be paid. Otherwise query again. */
export type CloseResult =
  { status: 'closed' } | { status: 'not-found' } | { status: 'refused'; reason: string } | Unknown;

export interface RawCallback {
  body: Buffer | string;
  /** Named in lower case, as Node gives them. */
  headers: Record<string, string | string[] | undefined>;
}

/** The caller still matches a capture's attempt and amount against its own records. */
export type Callback =
  | { kind: 'payment'; capture: Capture }
  | { kind: 'refund'; attemptNo: string; refundNo: string; status: 'succeeded' | 'closed' | 'failed' }
  | { kind: 'other' }
  | { kind: 'invalid'; reason: string };

export interface CallbackReply {
  statusCode: number;
  contentType: string;
  body: string;
}

export interface RefundKey {
  attemptNo: string;
  /** 6 to 32 letters and digits. The channel refunds once per number. */
  refundNo: string;
}

export interface RefundRequest extends RefundKey {
  amountFen: number;
  /** The whole amount of the capture. */
  paidFen: number;
  /** Shown to the buyer. */
  reason: string;
  /** Alipay ignores it and notifies the payment's address. */
  notifyUrl?: string;
}

/**
 * `closed` alone permits a new refund number. `failed` needs a person. After `low-balance`, `rate-limited`,
 * `not-found` (which only a query gives) or `unknown`, send the same number again.
 */
export type RefundResult =
  | { status: 'succeeded'; refundedAt: Date }
  | { status: 'processing' }
  | { status: 'closed' }
  | { status: 'low-balance' }
  | { status: 'rate-limited' }
  | { status: 'not-found' }
  | { status: 'failed'; reason: string }
  | Unknown;

export interface RefundLimits {
  perSecond: number;
  failuresPerSecond: number;
  /** Between two refunds of one capture. */
  sameCaptureGapMs: number;
  /** Between a refund and the first query about it. */
  queryAfterMs: number;
}

/** `content` is the channel's file, and fails instead of ending if it is damaged: keep nothing before its end. */
export type StatementResult =
  | { status: 'ready'; fileName: string; content: Readable }
  | { status: 'not-yet' }
  | { status: 'no-business' }
  | Unknown;

/** Every call has a deadline, and reports trouble on the channel's side as a result instead of throwing. */
export interface PaymentChannel {
  readonly name: ChannelName;
  readonly browsers: readonly BrowserKind[];
  readonly refundLimits: RefundLimits;
  /** The answer to a callback that has been recorded, or that needs nothing done. */
  readonly acknowledgement: CallbackReply;
  /** The answer that makes the channel send the callback again. */
  readonly refusal: CallbackReply;

  start(request: PaymentRequest): Promise<StartResult>;
  query(attemptNo: string): Promise<QueryResult>;
  close(attemptNo: string): Promise<CloseResult>;
  readCallback(callback: RawCallback): Callback;
  refund(request: RefundRequest): Promise<RefundResult>;
  queryRefund(key: RefundKey): Promise<RefundResult>;
  /** `day` is a Beijing day, `yyyy-MM-dd`. */
  downloadStatement(day: string): Promise<StatementResult>;
}
