import { documentIdentity } from '@frontrow/identity';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Each show has a key of its own, so a scanner can hold one and learn nothing of any other show. */
export function hashDocument(showKey: string, number: string): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(showKey), utf8ToBytes(documentIdentity({ number })))).slice(0, 32);
}
