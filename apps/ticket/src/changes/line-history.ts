import { notFound, type Refusal } from '@frontrow/contracts';
import type { Moment } from '@frontrow/contracts/order';
import type { LineChangeKind, LineRevision, LineStanding, TicketStory } from '@frontrow/contracts/ticket';
import { Database, rowsBy } from '@frontrow/database';
import { Keyring, timeOfId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import type { LineRow } from '../lines/line-row';
import type { ScanRow } from '../scans/scan-row';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { SELECT_TICKETS, type TicketRow } from '../tickets/ticket-row';

interface ChangeRow {
  lineId: string;
  revision: number;
  kind: LineChangeKind;
  fromSeat: number;
  sealedPerson: string | null;
  changedAt: Date;
}

const MOST_SCANS = 500;

@Injectable()
export class LineHistory {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly keyring: Keyring,
  ) {}

  async revision(lineId: string): Promise<LineRevision | Refusal> {
    // One statement, so that the line and its changes are of the same moment.
    const rows = await this.database.rows<LineRow & ChangeRow>(
      'SELECT line.*, revision, sealedPerson FROM line JOIN line_change ON lineId = id WHERE id = ? ORDER BY revision',
      [lineId],
    );
    const latest = rows.at(-1);
    if (!latest) return notFound();
    const sealed = rows.findLast(({ sealedPerson }) => sealedPerson)?.sealedPerson;
    return {
      revision: latest.revision,
      place: (await this.shows.get(latest.showId)).placeOf(latest.seat),
      person: sealed ? JSON.parse(this.keyring.open(sealed)) : null,
      receiverId: latest.giverId && latest.accountId,
    };
  }

  async story(orderId: string): Promise<TicketStory> {
    const lines = await this.database.rows<LineRow>('SELECT * FROM line WHERE orderId = ?', [orderId]);
    if (!lines[0]) return { standings: [], moments: [] };
    const copy = await this.shows.get(lines[0].showId);
    const sql = `${SELECT_TICKETS} WHERE line.orderId = ? ORDER BY ticket.id`;
    const ticketsOf = rowsBy(await this.database.rows<TicketRow>(sql, [orderId]), 'lineId');
    const lineIds = lines.map(({ id }) => id);
    return {
      standings: lines.map((line) => toStanding(copy, line, ticketsOf(line.id))),
      moments: [
        ...lineIds.flatMap((id) => beginningAndEnd(ticketsOf(id))),
        ...(await this.changes(copy, lineIds)),
        ...(await this.scans(lineIds)),
      ],
    };
  }

  private async changes(copy: ShowCopy, lineIds: string[]): Promise<Moment[]> {
    const rows = await this.database.rows<ChangeRow>('SELECT * FROM line_change WHERE lineId IN (?)', [lineIds]);
    return rows.map(({ lineId, kind, fromSeat, changedAt }) => ({
      at: changedAt.toISOString(),
      kind,
      lineId,
      from: kind === 'moved' ? copy.placeOf(fromSeat) : undefined,
    }));
  }

  private async scans(lineIds: string[]): Promise<Moment[]> {
    const rows = await this.database.rows<ScanRow & { lineId: string }>(
      `SELECT scan.*, lineId FROM ticket JOIN scan ON scan.ticketId = ticket.id
       WHERE lineId IN (?) ORDER BY scannedAt LIMIT ?`,
      [lineIds, MOST_SCANS],
    );
    return rows.map(({ lineId, scannedAt, outcome, gate }) => ({
      at: scannedAt.toISOString(),
      kind: 'scanned',
      lineId,
      code: outcome,
      detail: gate ?? undefined,
    }));
  }
}

function toStanding(copy: ShowCopy, line: LineRow, tickets: TicketRow[]): LineStanding {
  const live = tickets.find(({ status }) => status !== 'void');
  return {
    lineId: line.id,
    place: copy.placeOf(line.seat),
    attendee: line.attendee,
    ticketId: live?.id ?? null,
    status: live?.status ?? (line.status === 'void' ? 'void' : null),
    transferred: line.giverId !== null,
    inWallet: line.accountId !== null,
  };
}

/** The tickets in between were replaced, which the line's changes tell. */
function beginningAndEnd(tickets: TicketRow[]): Moment[] {
  const [first, last] = [tickets[0], tickets.at(-1)];
  if (!first || !last) return [];
  const issued: Moment = { at: timeOfId(first.id).toISOString(), kind: 'issued', lineId: first.lineId };
  if (tickets.some(({ status }) => status !== 'void')) return [issued];
  return [issued, { at: last.changedAt.toISOString(), kind: 'voided', lineId: last.lineId }];
}
