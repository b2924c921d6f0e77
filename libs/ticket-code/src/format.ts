import { writeNumber } from './base36';

/*
 * Fixed-width fields, in base 36. Each signature covers all the text before it.
 *
 *   head        = kind(1) keyId(2) ticketId(24) showId(24) shareNumber(4)
 *   printed     = head issuerSignature(100)
 *   certificate = head ticketPublicKey(50) issuerSignature(100)
 *   wallet code = certificate step(6) ticketSignature(100)
 *   credential  = certificate "." ticketSeed(50)
 */
export const headLength = 55;
export const publicKeyLength = 50;
export const signatureLength = 100;
export const certificateLength = headLength + publicKeyLength + signatureLength;
export const stepLength = 6;

/** How often the wallet's code changes. */
export const codeStepMs = 5000;

export interface TicketClaims {
  ticketId: string;
  showId: string;
  /** 0 for the holder's own code. Otherwise which of the ticket's share links it came from. */
  shareNumber: number;
}

export interface ParsedCode {
  text: string;
  keyId: string;
  claims: TicketClaims;
  /** Absent from a printed code. */
  madeAtMs?: number;
}

const kinds = { wallet: 'W', printed: 'P' };
const idPattern = /^[0-9a-z]{24}$/;
const codePattern = /^(P[0-9A-Z]{154}|W[0-9A-Z]{310})$/;

export function writeHead(kind: keyof typeof kinds, keyId: string, claims: TicketClaims): string {
  const { ticketId, showId, shareNumber } = claims;
  const shareFits = Number.isInteger(shareNumber) && shareNumber >= 0 && shareNumber < 36 ** 4;
  if (!idPattern.test(ticketId) || !idPattern.test(showId) || !shareFits) {
    throw new RangeError(`A code cannot hold ticket ${ticketId}, show ${showId}, share ${shareNumber}.`);
  }
  return `${kinds[kind]}${keyId}${ticketId}${showId}${writeNumber(shareNumber, 4)}`.toUpperCase();
}

/** Forgives what a wedge scanner adds: Caps Lock, a line ending, and an input method's full-width letters. */
export function parseCode(scanned: string): ParsedCode | undefined {
  const text = scanned.normalize('NFKC').trim().toUpperCase();
  if (!codePattern.test(text)) return undefined;
  const claims = {
    ticketId: text.slice(3, 27).toLowerCase(),
    showId: text.slice(27, 51).toLowerCase(),
    shareNumber: parseInt(text.slice(51, headLength), 36),
  };
  const code = { text, keyId: text.slice(1, 3), claims };
  if (text.startsWith(kinds.printed)) return code;
  return { ...code, madeAtMs: parseInt(text.slice(certificateLength, -signatureLength), 36) * codeStepMs };
}
