import { ed25519 } from '@noble/curves/ed25519.js';
import type { Ed25519 } from './ed25519';

const utf8 = new TextEncoder();

/** For browsers: WebCrypto has no Ed25519 in the older web views that WeChat uses. */
export const nobleEd25519: Ed25519 = {
  keyPair: (seed) => ({
    publicKey: () => ed25519.getPublicKey(seed),
    sign: (message) => ed25519.sign(utf8.encode(message), seed),
  }),
  verify: (publicKey, message, signature) =>
    ed25519.verify(signature, utf8.encode(message), publicKey, { zip215: false }),
};
