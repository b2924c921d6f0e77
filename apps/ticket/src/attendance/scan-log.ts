import { notFound, readPage, type Page, type Refusal } from '@frontrow/contracts';
import type { LoggedScan, ScanLogQuery } from '@frontrow/contracts/ticket';
import { nameStaff, type MaskedPerson } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { isPassage, type ScanRow } from '../scans/scan-row';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';

interface LogRow extends ScanRow, Pick<LoggedScan, 'conflict'> {
  id: number;
  earlierAt: Date | null;
  earlierGate: string | null;
  seat: number | null;
  lastScanAt: Date | null;
  attendee: MaskedPerson | null;
  deviceName: string | null;
}

const SELECT_LOG = `SELECT scan.*, conflict, earlierAt, earlierGate, ticket.seat, ticket.lastScanAt, line.attendee,
    device.name AS deviceName
  FROM scan
  LEFT JOIN scan_conflict
    ON scan_conflict.ticketId = scan.ticketId AND scan_conflict.scanId = scan.scanId AND scan.outcome = 'admitted'
  LEFT JOIN ticket ON ticket.id = scan.ticketId
  LEFT JOIN line ON line.id = ticket.lineId
  LEFT JOIN device ON device.id = scan.scannerId`;

@Injectable()
export class ScanLog {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly peers: Peers,
  ) {}

  async list(showId: string, query: ScanLogQuery): Promise<Page<LoggedScan> | Refusal> {
    const copy = await this.shows.find(showId);
    if (!copy) return notFound();
    const sql = `${SELECT_LOG} WHERE ??.showId = ? AND scan.id < ? ORDER BY scan.id DESC LIMIT ?`;
    const params = [query.conflictsOnly ? 'scan_conflict' : 'scan', showId, parseInt(query.after ?? '') || 2 ** 53];
    const read = async (take: number): Promise<LoggedScan[]> => {
      const rows = await this.database.rows<LogRow>(sql, [...params, take]);
      const staff = await this.staffNames(rows);
      return rows.map((row) => toLoggedScan(copy, row, row.deviceName ?? staff.get(row.scannerId) ?? null));
    };
    return readPage(query, read, ({ cursor }) => cursor);
  }

  private async staffNames(rows: LogRow[]): Promise<Map<string, string>> {
    const ids = [...new Set(rows.filter(({ deviceName }) => !deviceName).map(({ scannerId }) => scannerId))];
    if (ids.length === 0) return new Map();
    const { members } = await this.peers.expect(nameStaff, { body: { ids } });
    return new Map(members.map(({ id, name }) => [id, name]));
  }
}

function toLoggedScan(copy: ShowCopy, row: LogRow, scanner: string | null): LoggedScan {
  const { outcome, method, gate, conflict, scannedAt, seat, earlierAt } = row;
  return {
    ...{ outcome, method, gate, conflict, scanner },
    cursor: String(row.id),
    at: scannedAt.toISOString(),
    offline: !!row.offline,
    reason: row.reason ?? null,
    latest: isPassage(row) && scannedAt.getTime() === row.lastScanAt?.getTime(),
    ticketId: row.ticketId ?? undefined,
    place: seat === null ? undefined : copy.placeOf(seat),
    maskedName: row.attendee?.maskedName,
    earlier: earlierAt ? { at: earlierAt.toISOString(), gate: row.earlierGate } : undefined,
  };
}
