import { generateKeyPairSync, randomBytes } from 'node:crypto';

interface KeyPair {
  publicKey: string;
  privateKey: string;
}

/** Plain JSON: make it once and keep it for as long as the sandbox's folder. */
export interface SandboxKeys {
  /** Signs the merchant's requests to both channels. */
  merchant: KeyPair;
  alipay: KeyPair;
  wechatPay: KeyPair;
  wechatApiV3Key: string;
  wechatAppSecret: string;
  smsSecret: string;
}

export interface SandboxSettings {
  alipay: { appId: string; sellerId: string; privateKey: string; alipayPublicKey: string; gatewayUrl: string };
  wechatPay: {
    appId: string;
    merchantId: string;
    merchantSerial: string;
    privateKey: string;
    apiV3Key: string;
    platformKeys: Record<string, string>;
    apiUrl: string;
  };
  wechatAccount: {
    appId: string;
    appSecret: string;
    authorizeUrl: string;
    apiUrl: string;
    fallbackTemplateCode?: string;
  };
  sms: {
    accessKeyId: string;
    accessKeySecret: string;
    signName: string;
    apiUrl: string;
    fallbackTemplateCode?: string;
  };
  verification: { accessKeyId: string; accessKeySecret: string; apiUrl: string };
}

export const ALIPAY = { appId: '9021000000000001', sellerId: '2088000000000001' };
export const WECHAT = {
  appId: 'wx00000000000000a1',
  merchantId: '1900000001',
  merchantSerial: '5A4DB0C5000000000000000000000000000000A1',
  platformSerial: 'PUB_KEY_ID_0119000000010000000000000000000001',
};
export const ALIYUN = { accessKeyId: 'sandbox', signName: 'Frontrow' };

export function generateSandboxKeys(): SandboxKeys {
  const secret = (): string => randomBytes(16).toString('hex');
  const pair = (): KeyPair =>
    generateKeyPairSync('rsa', {
      modulusLength: 2048,
      publicKeyEncoding: { type: 'spki', format: 'pem' },
      privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    });
  return {
    merchant: pair(),
    alipay: pair(),
    wechatPay: pair(),
    wechatApiV3Key: secret(),
    wechatAppSecret: secret(),
    smsSecret: secret(),
  };
}

/** What a merchant would copy out of each provider's console. */
export function sandboxSettings(keys: SandboxKeys, url: string): SandboxSettings {
  const { privateKey } = keys.merchant;
  const { platformSerial, ...merchant } = WECHAT;
  return {
    alipay: { ...ALIPAY, privateKey, alipayPublicKey: keys.alipay.publicKey, gatewayUrl: `${url}/gateway.do` },
    wechatPay: {
      ...merchant,
      privateKey,
      apiV3Key: keys.wechatApiV3Key,
      platformKeys: { [platformSerial]: keys.wechatPay.publicKey },
      apiUrl: url,
    },
    wechatAccount: {
      appId: WECHAT.appId,
      appSecret: keys.wechatAppSecret,
      authorizeUrl: `${url}/connect/oauth2/authorize`,
      apiUrl: url,
      fallbackTemplateCode: 'WECHAT_SANDBOX',
    },
    sms: { ...ALIYUN, fallbackTemplateCode: 'SMS_SANDBOX', accessKeySecret: keys.smsSecret, apiUrl: url },
    verification: { accessKeyId: ALIYUN.accessKeyId, accessKeySecret: keys.smsSecret, apiUrl: url },
  };
}
