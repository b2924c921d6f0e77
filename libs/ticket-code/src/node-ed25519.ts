import { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import type { Ed25519 } from './ed25519';

const curve = { kty: 'OKP', crv: 'Ed25519' };

/** Keys are imported as JWK, which hands OpenSSL the raw bytes; its PKCS #8 decoder is many times slower. */
export const nodeEd25519: Ed25519 = {
  keyPair(seed) {
    const key = createPrivateKey({ format: 'jwk', key: { ...curve, d: base64url(seed), x: '' } });
    return {
      publicKey: () => Buffer.from(createPublicKey(key).export({ format: 'jwk' }).x ?? '', 'base64url'),
      sign: (message) => sign(null, Buffer.from(message), key),
    };
  },
  verify: (publicKey, message, signature) =>
    verify(null, Buffer.from(message), { format: 'jwk', key: { ...curve, x: base64url(publicKey) } }, signature),
};

function base64url(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('base64url');
}
