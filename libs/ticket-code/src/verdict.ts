import type { CodeCheck } from './check-code';

export const verdicts = [
  'admitted',
  'exited',
  'already_used',
  'void',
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

export interface GatePolicy {
  showId: string;
  admitBy: 'code' | 'document' | 'both';
  reentry: boolean;
  doorsOpenAtMs: number;
  doorsCloseAtMs: number;
}

export interface GateScan {
  /** Chosen by the device, and the same when it repeats a scan whose reply was lost. */
  scanId: string;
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
  scanId: string;
  atMs: number;
  gate: string | null;
}

export interface KnownTicket {
  state: 'valid' | 'inside' | 'exited' | 'void';
  /** Null when any gate will do. */
  gate: string | null;
  documentHash: string | null;
  /** The scan that made it `inside` or `exited`. */
  lastPassage?: Passage;
}

export interface Judgement {
  verdict: Verdict;
  /** The state to record. Absent when the scan changes nothing, as for a refusal or a repeat. */
  nextState?: 'inside' | 'exited';
  /** With `already_used`: when and where. */
  lastPassage?: Passage;
  /** With `wrong_gate`: where to go. */
  rightGate?: string;
}

/** The gate's one rule, online and offline. `ticket` is the one that the code names, or else that the document holds. */
export function judgeScan(scan: GateScan, ticket: KnownTicket | undefined, policy: GatePolicy): Judgement {
  const { code } = scan;
  if (code?.status === 'invalid') return { verdict: 'invalid' };
  if (code && code.showId !== policy.showId) return { verdict: 'wrong_show' };
  // Before the code's age and the doors are looked at: a repeat may arrive much later than the scan it repeats.
  if (ticket?.lastPassage?.scanId === scan.scanId) return { verdict: scan.direction === 'in' ? 'admitted' : 'exited' };
  if (ticket?.state === 'void') return { verdict: 'void' };
  if (code?.status === 'stale') return { verdict: 'stale_code' };
  // Offline, a genuine code vouches for a ticket that was issued after the last sync.
  if (!ticket && !(scan.offline && code)) return { verdict: 'no_ticket' };
  return scan.direction === 'in' ? judgeEntry(scan, ticket, policy) : judgeExit(scan, ticket, policy);
}

function judgeEntry(scan: GateScan, ticket: KnownTicket | undefined, policy: GatePolicy): Judgement {
  if (ticket?.state === 'inside' || (ticket?.state === 'exited' && !policy.reentry)) {
    return { verdict: 'already_used', lastPassage: ticket.lastPassage };
  }
  if (scan.atMs < policy.doorsOpenAtMs) return { verdict: 'doors_not_open' };
  if (scan.atMs >= policy.doorsCloseAtMs) return { verdict: 'doors_closed' };
  if (ticket?.gate && scan.gate && ticket.gate !== scan.gate) return { verdict: 'wrong_gate', rightGate: ticket.gate };
  if (policy.admitBy !== 'document' && !scan.code) return { verdict: 'needs_code' };
  if (policy.admitBy !== 'code') {
    if (!ticket) return { verdict: 'needs_network' };
    if (!scan.documentHash) return { verdict: 'needs_document' };
    if (scan.documentHash !== ticket.documentHash) return { verdict: 'document_mismatch' };
  }
  return { verdict: 'admitted', nextState: 'inside' };
}

function judgeExit(scan: GateScan, ticket: KnownTicket | undefined, policy: GatePolicy): Judgement {
  if (!policy.reentry) return { verdict: 'no_reentry' };
  // Offline, the fan may have come in past another scanner.
  if (ticket?.state !== 'inside' && !scan.offline) return { verdict: 'not_inside' };
  return { verdict: 'exited', nextState: 'exited' };
}
