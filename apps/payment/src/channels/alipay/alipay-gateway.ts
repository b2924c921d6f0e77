import { createPrivateKey, createPublicKey } from 'node:crypto';
import { Socket } from 'node:net';
import { AlipaySdk } from 'alipay-sdk';
import { timeout, TimeoutStrategy, type TimeoutPolicy } from 'cockatiel';
import { DEFAULT_TIMEOUT_MS } from '../channel-call';
import { toBeijingTime } from '../channel-formats';

// Loading the SDK's HTTP client wraps `destroy` of every socket in the process, for diagnostics, in a way that throws
// when two sockets end with the same error, as pools and proxies do. This uncovers the inherited method again.
Reflect.deleteProperty(Socket.prototype, 'destroy');

export interface AlipaySettings {
  appId: string;
  /** The merchant's 16-digit id, starting 2088. */
  sellerId: string;
  /** PEM, or the bare Base64 that Alipay's key tool gives. */
  privateKey: string;
  alipayPublicKey: string;
  /** In production, `https://openapi.alipay.com/gateway.do`. */
  gatewayUrl: string;
  timeoutMs?: number;
}

export type AlipayFields = Record<string, string | undefined>;

/** The official SDK, with its unsafe defaults turned round. */
export class AlipayGateway {
  private readonly sdk: AlipaySdk;
  private readonly deadline: TimeoutPolicy;

  constructor({ appId, privateKey, alipayPublicKey, gatewayUrl, timeoutMs = DEFAULT_TIMEOUT_MS }: AlipaySettings) {
    this.sdk = new AlipaySdk({
      appId,
      privateKey: privateKey.trim(),
      keyType: privateKey.includes('RSA PRIVATE KEY') ? 'PKCS1' : 'PKCS8',
      alipayPublicKey: alipayPublicKey.trim(),
      gateway: gatewayUrl,
      endpoint: new URL(gatewayUrl).origin,
      timeout: timeoutMs,
      camelcase: false,
    });
    // The SDK hands these straight to node:crypto, which would otherwise parse the PEM text for every signature.
    Object.assign(this.sdk.config, {
      privateKey: createPrivateKey(this.sdk.config.privateKey),
      alipayPublicKey: createPublicKey(this.sdk.config.alipayPublicKey),
    });
    // The SDK's own timeout starts again with every chunk of the reply.
    this.deadline = timeout(timeoutMs, TimeoutStrategy.Aggressive);
  }

  signLink(method: string, urls: { notifyUrl: string; returnUrl: string }, bizContent: AlipayFields): string {
    return this.sdk.pageExecute(method, 'GET', { ...urls, ...stamped(bizContent) });
  }

  /** Gives a verified reply, business errors included, or throws. */
  call(method: string, bizContent: object): Promise<AlipayFields> {
    return this.deadline.execute(() => this.sdk.exec(method, stamped(bizContent), { validateSign: true }));
  }

  /** The SDK would let the message choose SHA-1 for itself. */
  isSigned(notification: AlipayFields): boolean {
    return notification.sign_type === 'RSA2' && this.sdk.checkNotifySignV2(notification);
  }
}

/** Left alone, the SDK stamps a request in the process's time zone. */
function stamped(bizContent: object): { timestamp: string; bizContent: object } {
  return { timestamp: toBeijingTime(new Date()), bizContent };
}
