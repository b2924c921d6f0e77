import {
  createDecipheriv,
  createPrivateKey,
  createPublicKey,
  randomBytes,
  sign,
  verify,
  type KeyObject,
} from 'node:crypto';
import { request } from 'undici';
import { DEFAULT_TIMEOUT_MS } from '../channel-call';
import type { BridgeParams, RawCallback } from '../payment-channel';

export interface WechatPaySettings {
  appId: string;
  merchantId: string;
  /** The serial number of the merchant's certificate, and its key in PEM. */
  merchantSerial: string;
  privateKey: string;
  apiV3Key: string;
  /** PEM public keys or certificates by `Wechatpay-Serial`. Two are in use around a renewal. */
  platformKeys: Record<string, string>;
  /** In production, `https://api.mch.weixin.qq.com`. */
  apiUrl: string;
  timeoutMs?: number;
}

export type WechatReply<T> = { ok: true; data: T } | { ok: false; code: string; reason: string };

export interface SealedResource {
  ciphertext: string;
  nonce: string;
  associated_data?: string;
}

const REPLAY_WINDOW_MS = 300_000;
const TAG_BYTES = 16;

/** The signatures and the encryption of WeChat Pay API v3. */
export class WechatPayApi {
  private readonly privateKey: KeyObject;
  private readonly platformKeys: Map<string, KeyObject>;

  constructor(private readonly settings: WechatPaySettings) {
    if (Buffer.byteLength(settings.apiV3Key) !== 32) throw new Error("WeChat Pay's APIv3 key must have 32 characters");
    this.privateKey = createPrivateKey(settings.privateKey);
    this.platformKeys = new Map(
      Object.entries(settings.platformKeys).map(([serial, pem]) => [serial, createPublicKey(pem)]),
    );
  }

  /** Gives a verified reply or the channel's refusal, which it does not always sign, or throws. */
  async call<T>(method: 'GET' | 'POST', path: string, payload?: object): Promise<WechatReply<T>> {
    const sent = payload && JSON.stringify(payload);
    const { statusCode, headers, body } = await request(new URL(path, this.settings.apiUrl), {
      method,
      body: sent,
      headers: { ...this.headersFor(method, path, sent), ...(sent && { 'content-type': 'application/json' }) },
      signal: AbortSignal.timeout(this.settings.timeoutMs ?? DEFAULT_TIMEOUT_MS),
    });
    const text = await body.text();
    if (statusCode >= 300) {
      const { code = `HTTP ${statusCode}`, message } = JSON.parse(text) as { code?: string; message?: string };
      return { ok: false, code, reason: `${code}: ${message}` };
    }
    this.assertSigned({ headers, body: text });
    return { ok: true, data: JSON.parse(text || '{}') as T };
  }

  headersFor(method: string, path: string, body = ''): Record<string, string> {
    const { merchantId, merchantSerial } = this.settings;
    const { seconds, nonce } = stamp();
    const signature = this.sign(method, path, seconds, nonce, body);
    return {
      accept: 'application/json',
      'user-agent': 'frontrow',
      authorization: `WECHATPAY2-SHA256-RSA2048 mchid="${merchantId}",nonce_str="${nonce}",timestamp="${seconds}",serial_no="${merchantSerial}",signature="${signature}"`,
    };
  }

  bridgeParams(prepayId: string): BridgeParams {
    const { appId } = this.settings;
    const { seconds, nonce } = stamp();
    const prepay = `prepay_id=${prepayId}`;
    return {
      appId,
      timeStamp: seconds,
      nonceStr: nonce,
      package: prepay,
      signType: 'RSA',
      paySign: this.sign(appId, seconds, nonce, prepay),
    };
  }

  assertSigned({ headers, body }: RawCallback): void {
    const header = (name: string): string => String(headers[`wechatpay-${name}`]);
    const key = this.platformKeys.get(header('serial'));
    if (!key) throw new Error(`No platform key has the serial ${header('serial').slice(0, 64)}`);
    const fresh = Math.abs(Date.now() - Number(header('timestamp')) * 1000) < REPLAY_WINDOW_MS;
    if (!fresh) throw new Error('The timestamp is five minutes or more from this clock');
    const signed = lines(header('timestamp'), header('nonce'), body.toString());
    if (!verify('sha256', signed, key, Buffer.from(header('signature'), 'base64')))
      throw new Error('The signature is wrong');
  }

  unseal<T>({ ciphertext, nonce, associated_data }: SealedResource): T {
    const sealed = Buffer.from(ciphertext, 'base64');
    const decipher = createDecipheriv('aes-256-gcm', this.settings.apiV3Key, nonce, { authTagLength: TAG_BYTES });
    decipher.setAAD(Buffer.from(associated_data ?? '')).setAuthTag(sealed.subarray(-TAG_BYTES));
    return JSON.parse(
      Buffer.concat([decipher.update(sealed.subarray(0, -TAG_BYTES)), decipher.final()]).toString(),
    ) as T;
  }

  private sign(...parts: string[]): string {
    return sign('sha256', lines(...parts), this.privateKey).toString('base64');
  }
}

function lines(...parts: string[]): Buffer {
  return Buffer.from(`${parts.join('\n')}\n`);
}

function stamp(): { seconds: string; nonce: string } {
  return { seconds: String(Math.floor(Date.now() / 1000)), nonce: randomBytes(16).toString('hex') };
}
