import { createPrivateKey, createPublicKey, sign, verify, type KeyObject } from 'node:crypto';

/** One channel's side of RSA with SHA-256: it signs as the channel and checks the merchant. */
export class Signer {
  private readonly own: KeyObject;
  private readonly merchant: KeyObject;

  constructor(privateKey: string, merchantPublicKey: string) {
    this.own = createPrivateKey(privateKey);
    this.merchant = createPublicKey(merchantPublicKey);
  }

  sign(text: string): string {
    return sign('sha256', Buffer.from(text), this.own).toString('base64');
  }

  isFromMerchant(text: string, signature = ''): boolean {
    return verify('sha256', Buffer.from(text), this.merchant, Buffer.from(signature, 'base64'));
  }
}
