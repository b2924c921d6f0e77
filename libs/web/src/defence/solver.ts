import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { solveChallenge, type Challenge, type DeriveKeyFunction } from 'altcha-lib';

/** ALTCHA's SHA-256. Its own version for browsers needs Web Crypto, which a page on plain http does not have. */
const deriveKey: DeriveKeyFunction = async ({ cost }, salt, password) => {
  let derivedKey: Uint8Array = concatBytes(salt, password);
  for (let round = 0; round < cost; round++) derivedKey = sha256(derivedKey);
  return { derivedKey };
};

onmessage = async ({ data: challenge }: MessageEvent<Challenge>): Promise<void> =>
  postMessage(await solveChallenge({ challenge, deriveKey }));
