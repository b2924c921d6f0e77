import { ticketsAdmitted, type Entry } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { PerRow, Transitions } from '@frontrow/state-machine';
import { ticketLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { isShared, SELECT_TICKETS, type TicketRow } from '../tickets/ticket-row';
import { insertScans, type ScanRow } from './scan-row';
import { TicketHistory } from './ticket-history';

const actionTo = { inside: 'admit', exited: 'exit', valid: 'undo' } as const;

/** Every write at the gate: `open` locks the tickets, the caller adds to their histories, and `save` stores it all. */
@Injectable()
export class Passages {
  constructor(
    private readonly transitions: Transitions,
    private readonly outbox: Outbox,
  ) {}

  async open(tx: Transaction, wanted: (string | null | undefined)[]): Promise<Map<string, TicketHistory>> {
    const ticketIds = wanted.filter((id) => typeof id === 'string');
    if (ticketIds.length === 0) return new Map();
    await this.lock(tx, ticketIds);
    const rows = await tx.rows<TicketRow>(`${SELECT_TICKETS} WHERE ticket.id IN (?)`, [ticketIds]);
    const scans = new Map(rows.map(({ id }): [string | null, ScanRow[]] => [id, []]));
    const sql = "SELECT * FROM scan WHERE ticketId IN (?) AND outcome IN ('admitted', 'exited', 'undone') ORDER BY id";
    for (const scan of await tx.rows<ScanRow>(sql, [ticketIds])) scans.get(scan.ticketId)?.push(scan);
    return new Map(rows.map((row) => [row.id, new TicketHistory(row, scans.get(row.id) ?? [])]));
  }

  async save(tx: Transaction, histories: TicketHistory[], scans: ScanRow[]): Promise<void> {
    await insertScans(tx, scans);
    for (const [status, action] of Object.entries(actionTo)) {
      const moved = histories.filter((history) => history.status === status && history.row.status !== status);
      if (moved.length > 0) await this.move(tx, action, moved);
    }
    for (const { row, status, latest } of histories) {
      if (status !== row.status || status === 'void' || latest?.scannedAt.getTime() === row.lastScanAt?.getTime())
        continue;
      await tx.run('UPDATE ticket SET lastScanAt = ?, lastGate = ? WHERE id = ?', [
        latest?.scannedAt,
        latest?.gate,
        row.id,
      ]);
    }
    const entries = histories.filter(({ isFirstEntry }) => isFirstEntry).map(({ row }) => toEntry(row));
    if (entries[0]) this.outbox.add(tx, [ticketsAdmitted.of(entries[0].showId, { entries })]);
  }

  /** Replaces what was reported of these tickets: an exit that syncs late clears the double entry that it explains. */
  async reportConflicts(tx: Transaction, histories: TicketHistory[], reentry: boolean): Promise<void> {
    if (histories.length === 0) return;
    await tx.run('DELETE FROM scan_conflict WHERE ticketId IN (?)', [histories.map(({ row }) => row.id)]);
    const rows = histories
      .flatMap((history) => history.conflicts(reentry))
      .map(({ scan, kind, earlier }) => [
        scan.ticketId,
        scan.scanId,
        scan.showId,
        kind,
        earlier?.scannedAt,
        earlier?.gate,
      ]);
    if (rows.length > 0) await tx.run('INSERT INTO scan_conflict VALUES ?', [rows]);
  }

  /** The ticket rows alone. A join would lock their lines too, in the opposite order to a refund. */
  protected async lock(tx: Transaction, ticketIds: string[]): Promise<void> {
    await tx.rows('SELECT status FROM ticket WHERE id IN (?) FOR UPDATE', [ticketIds]);
  }

  private async move(tx: Transaction, action: 'admit' | 'exit' | 'undo', moved: TicketHistory[]): Promise<void> {
    const each = (column: 'scannedAt' | 'gate'): PerRow =>
      new PerRow('id', new Map(moved.map(({ row, latest }) => [row.id, latest?.[column] ?? null])));
    await this.transitions.apply(tx, ticketLifecycle, action, {
      where: { id: moved.map(({ row }) => row.id) },
      set: { lastScanAt: each('scannedAt'), lastGate: each('gate') },
      expect: moved.length,
    });
  }
}

function toEntry(row: TicketRow): Entry {
  const { id, lineId, showId, accountId } = row;
  return { ticketId: id, lineId, showId, accountId, shared: isShared(row) };
}
