import { invalidInput, notFound, type Refusal } from '@frontrow/contracts';
import type { ScanRequest, ScanResult } from '@frontrow/contracts/ticket';
import { Database, Grouper, type Transaction } from '@frontrow/database';
import { judgeScan, methodOf, policyOf, type GateScan, type KnownTicket, type Verdict } from '@frontrow/ticket-code';
import { TicketCodeIssuer } from '@frontrow/ticket-code/node';
import { Injectable } from '@nestjs/common';
import { Limits } from '../lines/limits';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { Passages } from './passages';
import { scanIdOf, type ScanRow } from './scan-row';
import type { TicketHistory } from './ticket-history';

interface Scan extends GateScan {
  copy: ShowCopy;
  scanId: string;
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
    private readonly passages: Passages,
    private readonly shows: ShowCopies,
    private readonly issuer: TicketCodeIssuer,
    private readonly limits: Limits,
  ) {}

  async scan(showId: string, scannerId: string, key: string, request: ScanRequest): Promise<ScanResult | Refusal> {
    const { documentNumber, direction = 'in', gate = null } = request;
    if (!request.code && !documentNumber) return invalidInput({ detail: 'Send a code, a documentNumber or both.' });
    const copy = await this.shows.find(showId);
    if (!copy) return notFound();

    const atMs = Date.now();
    const code = request.code ? this.issuer.check(request.code, atMs) : undefined;
    const documentHash = documentNumber ? this.limits.documentHash(copy, documentNumber) : undefined;
    let ticketId: string | null = null;
    if (!code) ticketId = await this.findByDocument(showId, documentHash);
    else if (code.status !== 'invalid' && code.showId === showId) ticketId = code.ticketId;
    const scanId = scanIdOf(scannerId, key, ticketId);
    return this.grouper.submit({ copy, scanId, scannerId, ticketId, atMs, code, documentHash, direction, gate });
  }

  private async findByDocument(showId: string, documentHash: string | undefined): Promise<string | null> {
    const sql = `SELECT ticket.id FROM line JOIN ticket ON ticket.lineId = line.id AND ticket.isLive = 1
      WHERE line.liveShowId = ? AND line.documentHash = ?`;
    return (await this.database.row<{ id: string }>(sql, [showId, documentHash]))?.id ?? null;
  }

  private async record(tx: Transaction, scans: Scan[]): Promise<ScanResult[]> {
    const histories = await this.passages.open(
      tx,
      scans.map(({ ticketId }) => ticketId),
    );
    const log: ScanRow[] = [];
    const results = scans.map((scan) => decide(scan, histories.get(scan.ticketId ?? ''), log));
    await this.passages.save(tx, [...histories.values()], log);
    return results;
  }
}

function decide(scan: Scan, history: TicketHistory | undefined, log: ScanRow[]): ScanResult {
  const { copy, scanId, scannerId, ticketId, gate, atMs } = scan;
  const place = history && copy.placeOf(history.row.seat);
  const holder = { ticketId: history?.row.id, place, maskedName: history?.row.attendee.maskedName };
  // A repeat is not judged again: by now its code may be stale, and its ticket is certainly used.
  const first = history?.recall(scanId);
  if (first) return { verdict: first.outcome as Verdict, ...holder };

  const policy = policyOf(copy.show, copy.show.status === 'cancelled');
  const { verdict, lastPassage } = judgeScan(scan, history && known(history, place?.gate), policy);
  const scannedAt = history?.stamp(atMs) ?? new Date(atMs);
  const row = {
    scanId,
    showId: copy.id,
    ticketId,
    scannerId,
    scannedAt,
    gate,
    outcome: verdict,
    method: methodOf(scan),
  };
  log.push(row);
  history?.add(row);
  const passage = lastPassage && { at: new Date(lastPassage.atMs).toISOString(), gate: lastPassage.gate };
  return { verdict, ...holder, lastPassage: passage };
}

function known({ row, status, latest }: TicketHistory, gate: string | null = null): KnownTicket {
  const { documentHash, revokedShareNumber } = row;
  const lastPassage = latest && { atMs: latest.scannedAt.getTime(), gate: latest.gate };
  return { state: status, gate, documentHash, revokedShareNumber, lastPassage };
}
