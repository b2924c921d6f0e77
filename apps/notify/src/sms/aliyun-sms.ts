import type * as Dysmsapi from '@alicloud/dysmsapi20170525';
import { timeout, TimeoutStrategy } from 'cockatiel';
import { DateTime } from 'luxon';

export interface AliyunSmsSettings {
  accessKeyId: string;
  accessKeySecret: string;
  signName: string;
  /** In production, `https://dysmsapi.aliyuncs.com`. */
  apiUrl: string;
  timeoutMs?: number;
}

export interface Sms {
  phone: string;
  templateCode: string;
  params: Record<string, string>;
  /** A label to find the delivery record by. Aliyun sends again if it is repeated. */
  outId: string;
}

type Handling = 'wait' | 'retry' | 'give-up' | 'alert';

/** After `unknown` or `retry` the message may have gone: look for its delivery record before sending again. */
export type SendResult = { status: 'accepted'; bizId: string } | { status: Handling | 'unknown'; reason: string };

export type Delivery =
  { status: 'pending' | 'delivered' | 'not-found' } | { status: 'failed' | 'unknown'; reason: string };

/** Any other refusal is about the account, its keys or its templates, and needs an operator. */
const HANDLING: Record<string, Handling> = {
  'isv.BUSINESS_LIMIT_CONTROL': 'wait',
  'Throttling.User': 'wait',
  'isp.SYSTEM_ERROR': 'retry',
  'isv.MOBILE_NUMBER_ILLEGAL': 'give-up',
  'isv.MOBILE_COUNT_OVER_LIMIT': 'give-up',
  'isv.BLACK_KEY_CONTROL_LIMIT': 'give-up',
  'isv.TEMPLATE_MISSING_PARAMETERS': 'give-up',
  'isv.INVALID_JSON_PARAM': 'give-up',
  'isv.PARAM_LENGTH_LIMIT': 'give-up',
  'isv.PARAM_NOT_SUPPORT_URL': 'give-up',
};
const PAGE_SIZE = 50;
const MAX_PAGES = 10;

interface Loaded {
  sdk: typeof Dysmsapi;
  client: Dysmsapi.default;
}

export class AliyunSms {
  private readonly timeoutMs: number;
  private loaded?: Promise<Loaded>;

  constructor(private readonly settings: AliyunSmsSettings) {
    this.timeoutMs = settings.timeoutMs ?? 5_000;
  }

  async send({ phone, templateCode, params, outId }: Sms): Promise<SendResult> {
    const { signName } = this.settings;
    const request = { phoneNumbers: phone, signName, templateCode, templateParam: JSON.stringify(params), outId };
    try {
      const { body } = await this.call(({ sdk, client }) => client.sendSms(new sdk.SendSmsRequest(request)));
      if (!body?.code) return { status: 'unknown', reason: 'The reply has no code' };
      return body.code === 'OK' ? { status: 'accepted', bizId: body.bizId ?? '' } : refusal(body.code);
    } catch (error) {
      const { reason, refused } = describe(error);
      return refused ? refusal(reason) : { status: 'unknown', reason };
    }
  }

  /** Aliyun files its records by Beijing day, so one sent just before midnight is looked for in both days. */
  async findDelivery({ phone, outId, sentAt }: { phone: string; outId: string; sentAt: Date }): Promise<Delivery> {
    const sent = DateTime.fromJSDate(sentAt, { zone: 'UTC+8' });
    try {
      for (const day of new Set([sent, sent.plus(this.timeoutMs)].map((time) => time.toISODate({ format: 'basic' })))) {
        const delivery = await this.findInDay(phone, outId, day);
        if (delivery.status !== 'not-found') return delivery;
      }
      return { status: 'not-found' };
    } catch (error) {
      return { status: 'unknown', reason: describe(error).reason };
    }
  }

  private async findInDay(phoneNumber: string, outId: string, sendDate: string | null): Promise<Delivery> {
    for (let currentPage = 1; currentPage <= MAX_PAGES; currentPage++) {
      const request = { phoneNumber, sendDate, currentPage, pageSize: PAGE_SIZE };
      const { body } = await this.call(({ sdk, client }) =>
        client.querySendDetails(new sdk.QuerySendDetailsRequest(request)),
      );
      if (body?.code !== 'OK') return { status: 'unknown', reason: body?.code ?? 'The reply has no code' };
      const records = body.smsSendDetailDTOs?.smsSendDetailDTO ?? [];
      const record = records.find((candidate) => candidate.outId === outId);
      if (record?.sendStatus === 2) return { status: 'failed', reason: record.errCode ?? '' };
      if (record) return { status: record.sendStatus === 3 ? 'delivered' : 'pending' };
      if (records.length < PAGE_SIZE) return { status: 'not-found' };
    }
    return { status: 'unknown', reason: 'The number has too many records that day' };
  }

  private async call<T>(action: (loaded: Loaded) => Promise<T>): Promise<T> {
    const loaded = await (this.loaded ??= this.load());
    return timeout(this.timeoutMs, TimeoutStrategy.Aggressive).execute(() => action(loaded));
  }

  /** The SDK is hundreds of modules, so the first message pays for them instead of every start. */
  private async load(): Promise<Loaded> {
    const [imported, { $OpenApiUtil }] = await Promise.all([
      import('@alicloud/dysmsapi20170525'),
      import('@alicloud/openapi-core'),
    ]);
    // Node gives a CommonJS module's exports as `default`; a compiler that rewrites the import gives them directly.
    const sdk = 'default' in imported.default ? (imported.default as unknown as typeof Dysmsapi) : imported;
    const { accessKeyId, accessKeySecret, apiUrl } = this.settings;
    const { host, protocol } = new URL(apiUrl);
    const config = new $OpenApiUtil.Config({
      accessKeyId,
      accessKeySecret,
      endpoint: host,
      protocol: protocol.slice(0, -1),
      connectTimeout: this.timeoutMs,
      readTimeout: this.timeoutMs,
    });
    return { sdk, client: new sdk.default(config) };
  }
}

function refusal(code: string): SendResult {
  return { status: HANDLING[code] ?? 'alert', reason: code };
}

/** Keeps the code alone: the SDK's messages quote the request, with the phone number and any sign-in code. */
function describe(error: unknown): { reason: string; refused: boolean } {
  const { code, name, statusCode = 500 } = error as { code?: string; name: string; statusCode?: number };
  return { reason: code ?? name, refused: statusCode < 500 };
}
