import { checkCode, hashDocument, judgeScan, methodOf, policyOf } from '@frontrow/ticket-code';
import type { GateScan, KnownTicket, Verdict } from '@frontrow/ticket-code';
import { nowMs, type Schemas } from '@frontrow/web';
import { storage, type StoredShow, type StoredTicket } from './storage';
import { sync } from './sync';

export interface Outcome extends Omit<Schemas['ScanResult'], 'place'> {
  place?: Pick<Schemas['Place'], 'section' | 'row' | 'label' | 'gate'>;
  offline?: boolean;
}

export function isPass(verdict: Verdict): boolean {
  return verdict === 'admitted' || verdict === 'exited';
}

/** The verdict is given only once its record is on the disk, so a flat battery loses no entry. */
export async function judgeOffline(
  { show, complete }: StoredShow,
  key: string,
  request: Schemas['ScanRequest'],
): Promise<Outcome> {
  const { gate, documentNumber, direction = 'in' } = request;
  const atMs = nowMs();
  const code = request.code ? checkCode(request.code, show.issuers, atMs) : undefined;
  const documentHash = documentNumber && show.documentKey ? hashDocument(show.documentKey, documentNumber) : undefined;
  const scan: GateScan = { atMs, code, documentHash, direction, gate: gate ?? null, offline: true };

  const tx = (await storage).transaction(['tickets', 'unsent'], 'readwrite', { durability: 'strict' });
  const tickets = tx.objectStore('tickets');
  const codedId = code && code.status !== 'invalid' && code.showId === show.id ? code.ticketId : undefined;
  const ticket = await (code
    ? tickets.get([show.id, codedId ?? ''])
    : tickets.index('document').get([show.id, documentHash ?? '']));
  const ticketId = ticket?.id ?? codedId;

  const judged = judgeScan(scan, ticket && known(ticket), policyOf(show, show.cancelled)).verdict;
  // Where a show admits by code alone, the device keeps nothing to find a document by.
  const verdict = judged === 'no_ticket' && !(complete && documentHash) ? 'needs_network' : judged;
  const at = new Date(atMs).toISOString();
  if (ticketId && isPass(verdict)) void tickets.put(passed(ticket ?? unlisted(show.id, ticketId), verdict, at, gate));
  void tx
    .objectStore('unsent')
    .add({ showId: show.id, scan: { key, ticketId, verdict, method: methodOf(scan), at, gate } });
  await tx.done;
  sync.unsent++;

  const lastPassage = verdict === 'already_used' ? ticket?.lastPassage : undefined;
  return { verdict, ticketId, place: ticket, maskedName: ticket?.maskedName, lastPassage, offline: true };
}

/** Notes a passage that the server allowed, in case the network goes before the next sync. */
export async function rememberPassage(showId: string, { ticketId, verdict }: Outcome, gate?: string): Promise<void> {
  if (!ticketId || !isPass(verdict)) return;
  const tx = (await storage).transaction('tickets', 'readwrite');
  const ticket = (await tx.store.get([showId, ticketId])) ?? unlisted(showId, ticketId);
  await Promise.all([tx.store.put(passed(ticket, verdict, new Date(nowMs()).toISOString(), gate)), tx.done]);
}

function known({ status, gate, documentHash, revokedShareNumber }: StoredTicket): KnownTicket {
  return { state: status, gate, documentHash, revokedShareNumber };
}

function passed(ticket: StoredTicket, verdict: Verdict, at: string, gate: string | null = null): StoredTicket {
  return { ...ticket, status: verdict === 'admitted' ? 'inside' : 'exited', lastPassage: { at, gate } };
}

/** A ticket that was issued after the last sync. Its genuine code is all that is known of it. */
function unlisted(showId: string, id: string): StoredTicket {
  return {
    showId,
    id,
    status: 'valid',
    section: '',
    row: '',
    label: '',
    gate: null,
    maskedName: '',
    revokedShareNumber: 0,
  };
}
