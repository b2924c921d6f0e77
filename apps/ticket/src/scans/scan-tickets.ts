import { notFound, type Refusal } from '@frontrow/contracts';
import type { ScanRequest, ScanResult } from '@frontrow/contracts/ticket';
import { Database, Grouper, type Transaction } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { PerRow, Transitions } from '@frontrow/state-machine';
import { ticketLifecycle } from '@frontrow/state-machine/lifecycles';
import { judgeScan, type GatePolicy, type GateScan, type KnownTicket } from '@frontrow/ticket-code';
import { TicketCodeIssuer } from '@frontrow/ticket-code/node';
import { Injectable } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { SELECT_TICKETS, type TicketRow } from '../tickets/ticket-row';

interface Scan extends GateScan {
  copy: ShowCopy;
  scannerId: string;
  ticketId: string | null;
}

/** Scans that arrive together share one commit. Their tickets are locked first, so each admits one person. */
@Injectable()
export class ScanTickets {
  private readonly grouper = new Grouper<Scan, ScanResult>((scans) =>
    this.database.transaction((tx) => this.record(tx, scans)),
  );

  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly shows: ShowCopies,
    private readonly issuer: TicketCodeIssuer,
  ) {}

  async scan(showId: string, scannerId: string, key: string, request: ScanRequest): Promise<ScanResult | Refusal> {
    const copy = await this.shows.find(showId);
    if (!copy) return notFound();
    const atMs = Date.now();
    const code = this.issuer.check(request.code, atMs);
    const ticketId = code.status !== 'invalid' && code.showId === showId ? code.ticketId : null;
    const scanId = derivedId(scannerId, key, ticketId ?? '');
    return this.grouper.submit({
      copy,
      scannerId,
      ticketId,
      scanId,
      atMs,
      code,
      direction: 'in',
      gate: request.gate ?? null,
    });
  }

  private async record(tx: Transaction, scans: Scan[]): Promise<ScanResult[]> {
    const ticketIds = scans.map(({ ticketId }) => ticketId);
    const rows = await tx.rows<TicketRow>(`${SELECT_TICKETS} WHERE ticket.id IN (?) FOR UPDATE`, [ticketIds]);
    const tickets = new Map(rows.map((row) => [row.id, row]));
    const admitted: TicketRow[] = [];

    const results = scans.map((scan): ScanResult => {
      const row = tickets.get(scan.ticketId ?? '');
      const place = row && scan.copy.placeOf(row.seat);
      const { verdict, nextState, lastPassage } = judgeScan(scan, row && known(row, place?.gate), policyOf(scan.copy));
      if (row && nextState) {
        const passage = { lastScanId: scan.scanId, lastScanAt: new Date(scan.atMs), lastGate: scan.gate };
        admitted.push(Object.assign(row, { status: nextState }, passage));
      }
      const passage = lastPassage && { at: new Date(lastPassage.atMs).toISOString(), gate: lastPassage.gate };
      return { verdict, place, maskedName: row?.attendee.maskedName, lastPassage: passage };
    });

    await this.admit(tx, admitted);
    const log = scans.map(({ scanId, copy, ticketId, gate, scannerId, atMs }, index) => {
      return [scanId, copy.id, ticketId, results[index]?.verdict, gate, scannerId, new Date(atMs)];
    });
    await tx.run('INSERT INTO scan VALUES ? ON DUPLICATE KEY UPDATE verdict = VALUES(verdict)', [log]);
    return results;
  }

  private async admit(tx: Transaction, rows: TicketRow[]): Promise<void> {
    if (rows.length === 0) return;
    const each = (column: 'lastScanId' | 'lastScanAt' | 'lastGate'): PerRow =>
      new PerRow('id', new Map(rows.map((row) => [row.id, row[column]])));
    await this.transitions.apply(tx, ticketLifecycle, 'admit', {
      where: { id: rows.map(({ id }) => id) },
      set: { lastScanId: each('lastScanId'), lastScanAt: each('lastScanAt'), lastGate: each('lastGate') },
      expect: rows.length,
    });
  }
}

function known(row: TicketRow, gate: string | null = null): KnownTicket {
  const { status, documentHash, lastScanId, lastScanAt, lastGate } = row;
  const lastPassage =
    lastScanId && lastScanAt ? { scanId: lastScanId, atMs: lastScanAt.getTime(), gate: lastGate } : undefined;
  return { state: status, gate, documentHash, lastPassage };
}

function policyOf({ show }: ShowCopy): GatePolicy {
  const { id, admitBy, reentry, doorsAt, endsAt } = show;
  return { showId: id, admitBy, reentry, doorsOpenAtMs: Date.parse(doorsAt), doorsCloseAtMs: Date.parse(endsAt) };
}
