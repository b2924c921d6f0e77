import type { LoggedScan } from '@frontrow/contracts/ticket';
import type { TicketRow } from '../tickets/ticket-row';
import { isPassage, type ScanRow } from './scan-row';

export interface Conflict {
  scan: ScanRow;
  kind: NonNullable<LoggedScan['conflict']>;
  earlier?: ScanRow;
}

/**
 * A ticket with its entries, exits and undoings. Offline scans arrive in any order, so where the ticket stands is
 * always worked out from the order in which they happened.
 */
export class TicketHistory {
  private readonly hadEntered: boolean;

  /** `scans` are in the order in which they arrived. */
  constructor(
    readonly row: TicketRow,
    private readonly scans: ScanRow[],
  ) {
    this.hadEntered = this.hasEntered;
  }

  add(scan: ScanRow): void {
    if (isPassage(scan) || scan.outcome === 'undone') this.scans.push(scan);
  }

  /** The passage that this scan made, if it has been here before. */
  recall(scanId: string): ScanRow | undefined {
    return this.scans.find((scan) => scan.scanId === scanId);
  }

  get latest(): ScanRow | undefined {
    return this.passages.at(-1);
  }

  get status(): TicketRow['status'] {
    if (this.row.status === 'void') return 'void';
    const { latest } = this;
    if (!latest) return 'valid';
    return latest.outcome === 'admitted' ? 'inside' : 'exited';
  }

  get isFirstEntry(): boolean {
    return !this.hadEntered && this.hasEntered && this.row.status !== 'void';
  }

  /** The time for a passage made now. It never sorts before the latest, whichever instance's clock stamped that. */
  stamp(nowMs: number): Date {
    return new Date(Math.max(nowMs, this.latest?.scannedAt.getTime() ?? 0));
  }

  /** Entries that would have been refused, had the scanner known everything that happened before. */
  conflicts(reentry: boolean): Conflict[] {
    const conflicts: Conflict[] = [];
    let earlier: ScanRow | undefined;
    for (const scan of this.passages) {
      if (scan.outcome === 'admitted' && scan.method !== 'supervisor') {
        if (earlier) conflicts.push({ scan, kind: 'double_entry', earlier });
        else if (scan.offline && this.row.status === 'void') conflicts.push({ scan, kind: 'void_admitted' });
      }
      if (scan.outcome === 'admitted') earlier = scan;
      else if (reentry) earlier = undefined;
    }
    return conflicts;
  }

  private get hasEntered(): boolean {
    return this.scans.some(({ outcome }) => outcome === 'admitted');
  }

  private get passages(): ScanRow[] {
    const undone = this.scans.filter(({ outcome }) => outcome === 'undone').map(({ scanId }) => scanId);
    return this.scans
      .filter(({ scanId }) => !undone.includes(scanId))
      .sort((a, b) => a.scannedAt.getTime() - b.scannedAt.getTime());
  }
}
