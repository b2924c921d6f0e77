import { readBytes } from './base36';
import type { Ed25519 } from './ed25519';
import { certificateLength, headLength, parseCode, publicKeyLength, signatureLength } from './format';
import type { ParsedCode, TicketClaims } from './format';
import { nobleEd25519 } from './noble-ed25519';

// Together one minute: the longest that any one code is accepted.
const maxAgeMs = 40_000;
const maxAheadMs = 20_000;

export interface IssuerPublicKey {
  keyId: string;
  publicKey: string;
}

/** A stale code is genuine, but was made at another time: a screenshot, or a clock that was changed offline. */
export type CodeCheck = { status: 'invalid' } | ({ status: 'valid' | 'stale'; printed: boolean } & TicketClaims);

/** The offline check, from public keys alone. `nowMs` is in server time. */
export function checkCode(
  scanned: string,
  issuers: readonly IssuerPublicKey[],
  nowMs: number,
  ed25519: Ed25519 = nobleEd25519,
): CodeCheck {
  const isSignedBy = (publicKeyText: string, text: string): boolean => {
    const publicKey = readBytes(publicKeyText);
    const signature = readBytes(text.slice(-signatureLength));
    return !!publicKey && !!signature && ed25519.verify(publicKey, text.slice(0, -signatureLength), signature);
  };
  return checkCodeWith(scanned, nowMs, ({ text, keyId, madeAtMs }) => {
    const issued = text.slice(0, certificateLength);
    if (!issuers.some((issuer) => issuer.keyId === keyId && isSignedBy(issuer.publicKey, issued))) return false;
    return madeAtMs === undefined || isSignedBy(text.slice(headLength, headLength + publicKeyLength), text);
  });
}

export function checkCodeWith(scanned: string, nowMs: number, isGenuine: (code: ParsedCode) => boolean): CodeCheck {
  const code = parseCode(scanned);
  if (!code || !isGenuine(code)) return { status: 'invalid' };
  const ageMs = nowMs - (code.madeAtMs ?? nowMs);
  const status = ageMs < maxAgeMs && ageMs >= -maxAheadMs ? 'valid' : 'stale';
  return { status, printed: code.madeAtMs === undefined, ...code.claims };
}
