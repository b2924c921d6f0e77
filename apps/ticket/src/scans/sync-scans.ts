import { notFound, type Refusal } from '@frontrow/contracts';
import type { OfflineScan } from '@frontrow/contracts/ticket';
import { Database, type Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';
import { Passages } from './passages';
import { scanIdOf, type ScanRow } from './scan-row';

/** What a scanner decided offline has happened, so it is recorded as it is. What should not have is reported. */
@Injectable()
export class SyncScans {
  constructor(
    private readonly database: Database,
    private readonly passages: Passages,
    private readonly shows: ShowCopies,
  ) {}

  async sync(showId: string, scannerId: string, scans: OfflineScan[]): Promise<Refusal | undefined> {
    const copy = await this.shows.find(showId);
    if (!copy) return notFound();
    await this.database.transaction(async (tx) => {
      const opened = await this.passages.open(
        tx,
        scans.map(({ ticketId }) => ticketId),
      );
      const histories = [...opened.values()].filter(({ row }) => row.showId === showId);
      const rows = scans.map((scan) => {
        const isKnown = opened.get(scan.ticketId ?? '')?.row.showId === showId;
        return toRow({ ...scan, ticketId: isKnown ? scan.ticketId : undefined }, showId, scannerId);
      });

      const synced = await this.findSynced(tx, rows);
      const log: ScanRow[] = [];
      for (const row of rows) {
        const history = opened.get(row.ticketId ?? '');
        // A scan that passed online, and whose reply was lost, is in the history already.
        if (synced.has(row.scanId) || history?.recall(row.scanId)) continue;
        log.push(row);
        history?.add(row);
      }
      await this.passages.save(tx, histories, log);
      await this.passages.reportConflicts(tx, histories, copy.show.reentry);
    });
    return undefined;
  }

  private async findSynced(tx: Transaction, rows: ScanRow[]): Promise<Set<string>> {
    const sql = 'SELECT offlineScanId AS scanId FROM scan WHERE offlineScanId IN (?)';
    const found = await tx.rows<{ scanId: string }>(sql, [rows.map(({ scanId }) => scanId)]);
    return new Set(found.map(({ scanId }) => scanId));
  }
}

function toRow(scan: OfflineScan, showId: string, scannerId: string): ScanRow {
  const { key, ticketId = null, gate = null, verdict: outcome, method, at } = scan;
  // A time in the future would stay the ticket's latest passage, whatever happened next.
  const scannedAt = new Date(Math.min(Date.parse(at), Date.now()));
  const scanId = scanIdOf(scannerId, key, ticketId);
  return { scanId, showId, ticketId, scannerId, scannedAt, outcome, method, gate, offline: true };
}
