import type { Ticket } from '@frontrow/contracts/ticket';
import type { Sql, Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import type { LineRow, NewLine } from '../lines/line-row';

/** A ticket with what its line adds to it. */
export interface TicketRow extends Pick<LineRow, 'orderId' | 'giverId' | 'documentHash' | 'attendee'> {
  id: string;
  lineId: string;
  showId: string;
  accountId: string | null;
  seat: number;
  status: Ticket['status'];
  lastScanAt: Date | null;
  lastGate: string | null;
  shareNumber: number;
  revokedShareNumber: number;
  changedAt: Date;
}

export const SELECT_TICKETS = `SELECT ticket.*, line.orderId, line.giverId, line.documentHash, line.attendee
  FROM ticket JOIN line ON line.id = ticket.lineId`;

export function findTicket(sql: Sql, ticketId: string): Promise<TicketRow | undefined> {
  return sql.row<TicketRow>(`${SELECT_TICKETS} WHERE ticket.id = ?`, [ticketId]);
}

export function isShared({ shareNumber, revokedShareNumber }: TicketRow): boolean {
  return shareNumber > revokedShareNumber;
}

export async function insertTickets(tx: Transaction, lines: NewLine[]): Promise<void> {
  const rows = lines.map(({ id, showId, accountId, seat }) => [newId(), id, showId, accountId, seat]);
  await tx.run('INSERT INTO ticket (id, lineId, showId, accountId, seat) VALUES ?', [rows]);
}
