import { createPrivateKey, createPublicKey, sign, verify, type KeyObject } from 'node:crypto';
import type { Ed25519 } from './ed25519';

const curve = { kty: 'OKP', crv: 'Ed25519' };
const pkcs8Prefix = Buffer.from('302e020100300506032b657004220420', 'hex');

const importAsPkcs8 = (seed: Uint8Array): KeyObject =>
  createPrivateKey({ format: 'der', type: 'pkcs8', key: Buffer.concat([pkcs8Prefix, seed]) });

const importAsJwk = (seed: Uint8Array): KeyObject =>
  createPrivateKey({ format: 'jwk', key: { ...curve, d: base64url(seed), x: '' } });

/** Node 20 reads PKCS #8 ten times slower than JWK. Newer ones read it quickly, and refuse a JWK with no public half. */
function chooseImport(): typeof importAsPkcs8 {
  try {
    importAsJwk(new Uint8Array(32));
    return importAsJwk;
  } catch {
    return importAsPkcs8;
  }
}

const importSeed = chooseImport();

export const nodeEd25519: Ed25519 = {
  keyPair(seed) {
    const key = importSeed(seed);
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
