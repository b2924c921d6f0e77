import type { CodeCheck } from './check-code';

export const verdicts = [
  'admitted',
  'exited',
  'already_used',
  'void',
  'link_revoked',
  'wrong_show',
  'wrong_gate',
  'stale_code',
  'invalid',
  'no_ticket',
  'needs_code',
  'needs_document',
  'document_mismatch',
  'needs_network',
  'doors_not_open',
  'doors_closed',
  'not_inside',
  'no_reentry',
] as const;

export type Verdict = (typeof verdicts)[number];

/** What was shown. `paper` is a printed code, and `both` is a code with a document. */
export const scanMethods = ['code', 'paper', 'document', 'both'] as const;

export type ScanMethod = (typeof scanMethods)[number];

export interface GatePolicy {
  showId: string;
  admitBy: 'code' | 'document' | 'both';
  reentry: boolean;
  cancelled: boolean;
  doorsOpenAtMs: number;
  doorsCloseAtMs: number;
}

export interface GateScan {
  atMs: number;
  direction: 'in' | 'out';
  /** Null at a door that serves every seat. */
  gate: string | null;
  code?: CodeCheck;
  /** Of the document shown, hashed as the ticket's is. */
  documentHash?: string;
  /** Set by a scanner that judges from its last sync, and so may not know the ticket or its passages. */
  offline?: boolean;
}

export interface Passage {
  atMs: number;
  gate: string | null;
}

export interface KnownTicket {
  state: 'valid' | 'inside' | 'exited' | 'void';
  /** Null when any gate will do. */
  gate: string | null;
  documentHash?: string;
  /** Codes from share links up to this number are refused. */
  revokedShareNumber: number;
  /** The scan that made it `inside` or `exited`. */
  lastPassage?: Passage;
}

export interface Judgement {
  verdict: Verdict;
  /** With `already_used`: when and where. */
  lastPassage?: Passage;
}

/** The gate's one rule, online and offline. `ticket` is the one that the code names, or else that the document holds. */
export function judgeScan(scan: GateScan, ticket: KnownTicket | undefined, policy: GatePolicy): Judgement {
  const { code } = scan;
  if (code?.status === 'invalid') return { verdict: 'invalid' };
  if (code && code.showId !== policy.showId) return { verdict: 'wrong_show' };
  if (ticket?.state === 'void' || policy.cancelled) return { verdict: 'void' };
  if (code?.shareNumber && code.shareNumber <= (ticket?.revokedShareNumber ?? 0)) return { verdict: 'link_revoked' };
  if (code?.status === 'stale') return { verdict: 'stale_code' };
  // Offline, a genuine code vouches for a ticket that was issued after the last sync.
  if (!ticket && !(scan.offline && code)) return { verdict: 'no_ticket' };
  return scan.direction === 'in' ? judgeEntry(scan, ticket, policy) : judgeExit(scan, ticket, policy);
}

export function methodOf({ code, documentHash }: GateScan): ScanMethod {
  if (!code) return 'document';
  if (documentHash) return 'both';
  return code.status !== 'invalid' && code.printed ? 'paper' : 'code';
}

export function policyOf(
  show: Pick<GatePolicy, 'admitBy' | 'reentry'> & { id: string; doorsAt: string; endsAt: string },
  cancelled: boolean,
): GatePolicy {
  const { id: showId, admitBy, reentry, doorsAt, endsAt } = show;
  return {
    showId,
    admitBy,
    reentry,
    cancelled,
    doorsOpenAtMs: Date.parse(doorsAt),
    doorsCloseAtMs: Date.parse(endsAt),
  };
}

function judgeEntry(scan: GateScan, ticket: KnownTicket | undefined, policy: GatePolicy): Judgement {
  if (ticket?.state === 'inside' || (ticket?.state === 'exited' && !policy.reentry)) {
    return { verdict: 'already_used', lastPassage: ticket.lastPassage };
  }
  if (scan.atMs < policy.doorsOpenAtMs) return { verdict: 'doors_not_open' };
  if (scan.atMs >= policy.doorsCloseAtMs) return { verdict: 'doors_closed' };
  if (ticket?.gate && scan.gate && ticket.gate !== scan.gate) return { verdict: 'wrong_gate' };
  if (policy.admitBy !== 'document' && !scan.code) return { verdict: 'needs_code' };
  if (policy.admitBy !== 'code') {
    if (!ticket) return { verdict: 'needs_network' };
    if (!scan.documentHash) return { verdict: 'needs_document' };
    if (scan.documentHash !== ticket.documentHash) return { verdict: 'document_mismatch' };
  }
  return { verdict: 'admitted' };
}

function judgeExit(scan: GateScan, ticket: KnownTicket | undefined, policy: GatePolicy): Judgement {
  if (!policy.reentry) return { verdict: 'no_reentry' };
  // Offline, the fan may have come in past another scanner.
  if (ticket?.state !== 'inside' && !scan.offline) return { verdict: 'not_inside' };
  return { verdict: 'exited' };
}
