import { scanMethods, verdicts, type ScanMethod, type Verdict } from '@frontrow/ticket-code';
import { event } from '../event';
import { Flag, Id, Instant, Nested, OneOf, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Place } from './lines';

const route = routesOf('ticket');

export const directions = ['in', 'out'] as const;

export const ticketIsVoid = refusal('TICKET_IS_VOID', 409, 'This ticket is void.');
export const nothingToUndo = refusal('NOTHING_TO_UNDO', 409, 'This ticket has not passed a gate.');

export class GatePost {
  @Text({ optional: true, min: 1, max: 100, doc: 'Left out at a door that serves every seat.' }) gate?: string;
}

/** A code, a document number, or both. */
export class ScanRequest extends GatePost {
  @Text({ optional: true, min: 1, max: 1000 }) code?: string;
  @Text({ optional: true, min: 1, max: 100 }) documentNumber?: string;
  @OneOf(directions, { optional: true, doc: 'In, unless it says otherwise.' }) direction?: 'in' | 'out';
}

export class Passage {
  @Instant() at!: string;
  @Text({ nullable: true }) gate!: string | null;
}

export class ScanResult {
  @OneOf(verdicts, { doc: 'Open for `admitted` and `exited`, and for nothing else.' }) verdict!: Verdict;
  @Id({ optional: true }) ticketId?: string;
  @Nested(Place, { optional: true, doc: 'Its `gate` is where to send someone at the wrong one.' }) place?: Place;
  @Text({ optional: true }) maskedName?: string;
  @Nested(Passage, { optional: true, doc: 'When and where a used ticket last passed.' }) lastPassage?: Passage;
}

export const scanTicket = route({
  method: 'POST',
  path: '/api/gate/shows/:showId/scans',
  summary: 'Judge a ticket at the gate, and record its entry or exit',
  access: 'scanner',
  idempotent: true,
  audit: 'none',
  body: ScanRequest,
  reply: ScanResult,
});

/** What a scanner decided by itself. It holds neither the code nor the document number. */
export class OfflineScan extends GatePost {
  @Text({ min: 1, max: 128, doc: 'The Idempotency-Key, if the scan was first tried online.' }) key!: string;
  @Id({ optional: true }) ticketId?: string;
  @OneOf(verdicts) verdict!: Verdict;
  @OneOf(scanMethods) method!: ScanMethod;
  @Instant() at!: string;
}

export class OfflineScans {
  @Nested(OfflineScan, { list: { min: 1, max: 500 } }) scans!: OfflineScan[];
}

export const syncScans = route({
  method: 'PUT',
  path: '/api/gate/shows/:showId/offline-scans',
  summary: 'Report scans that were judged offline. Sending one again changes nothing',
  access: 'scanner',
  body: OfflineScans,
});

export class Ruling extends GatePost {
  @Text({ min: 1, max: 500, pattern: /\S/, doc: 'Kept in the scan log.' }) reason!: string;
}

export const overrideEntry = route({
  method: 'POST',
  path: '/api/admin/tickets/:ticketId/override-entry',
  summary: 'Admit the holder of a ticket that the gate refused, unless it is void',
  access: ['operator'],
  idempotent: true,
  body: Ruling,
});

export const undoPassage = route({
  method: 'POST',
  path: '/api/admin/tickets/:ticketId/undo-passage',
  summary: "Take back a ticket's latest entry or exit",
  access: ['operator'],
  idempotent: true,
  body: Ruling,
});

export class Entry {
  @Id() ticketId!: string;
  @Id() lineId!: string;
  @Id() showId!: string;
  @Id({ nullable: true, doc: 'The buyer. Null when nobody bought it here.' }) accountId!: string | null;
  @Flag({ doc: 'Whether the buyer sent it to somebody else.' }) shared!: boolean;
}

export class FirstEntries {
  @Nested(Entry, { list: true }) entries!: Entry[];
}

/** Names each ticket once in its life, whatever is undone later. One event serves a whole group of scans. */
export const ticketsAdmitted = event('ticket', 'tickets.admitted', FirstEntries);
