import type { LoggedScan } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';

export interface ScanRow extends Pick<LoggedScan, 'outcome' | 'method' | 'gate'> {
  /** Shared by a scan and its repeats. An `undone` row has that of the passage that it takes back. */
  scanId: string;
  showId: string;
  ticketId: string | null;
  scannerId: string;
  scannedAt: Date;
  offline?: boolean;
  reason?: string;
}

export function scanIdOf(scannerId: string, key: string, ticketId: string | null): string {
  return derivedId(scannerId, key, ticketId ?? '');
}

export function isPassage({ outcome }: ScanRow): boolean {
  return outcome === 'admitted' || outcome === 'exited';
}

export async function insertScans(tx: Transaction, scans: ScanRow[]): Promise<void> {
  if (scans.length === 0) return;
  const columns = ['scanId', 'showId', 'ticketId', 'scannerId', 'scannedAt', 'outcome', 'method', 'gate'] as const;
  const rows = scans.map((scan) => [...columns.map((column) => scan[column]), !!scan.offline, scan.reason]);
  await tx.run('INSERT INTO scan (??, offline, reason) VALUES ?', [columns, rows]);
}
