import { notFound, readPage, tooLarge, type Page, type PageQuery, type Refusal } from '@frontrow/contracts';
import { headingOf } from '@frontrow/contracts/match';
import type { PrintRequest, PrintRun, SharedTicket, Ticket } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import type { TicketClaims } from '@frontrow/ticket-code';
import { TicketCodeIssuer } from '@frontrow/ticket-code/node';
import { Injectable } from '@nestjs/common';
import { Shares } from '../shares/shares';
import { ShowCopies } from '../shows/show-copies';
import { findTicket, SELECT_TICKETS, type TicketRow } from './ticket-row';

const MOST_PRINTED = 5000;

/** Tickets as their holders see them. The show comes from today's copy, so a filled slot or a new date shows. */
@Injectable()
export class Wallet {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly issuer: TicketCodeIssuer,
    private readonly shares: Shares,
  ) {}

  list(accountId: string, query: PageQuery): Promise<Page<Ticket>> {
    const sql = `${SELECT_TICKETS} WHERE ticket.accountId = ? AND ticket.id < ? ORDER BY ticket.id DESC LIMIT ?`;
    const read = async (take: number): Promise<Ticket[]> => {
      const rows = await this.database.rows<TicketRow>(sql, [accountId, query.after ?? '~', take]);
      return Promise.all(rows.map((row) => this.withCredential(row)));
    };
    return readPage(query, read, ({ id }) => id);
  }

  async read(accountId: string, ticketId: string): Promise<Ticket | Refusal> {
    const row = await findTicket(this.database, ticketId);
    return row?.accountId === accountId ? this.withCredential(row) : notFound();
  }

  /** The friend's credential carries the link's number, which is how a gate knows its codes once it is revoked. */
  async readShared(token: string): Promise<SharedTicket | Refusal> {
    const row = await this.shares.open(token);
    return row ? this.withCredential(row, row.shareNumber) : notFound();
  }

  async print({ ticketIds, lineIds, orderIds }: PrintRequest): Promise<PrintRun | Refusal> {
    const rows = new Map<string, TicketRow>();
    for (const [column, ids] of Object.entries({ 'ticket.id': ticketIds, 'line.id': lineIds, orderId: orderIds })) {
      if (!ids?.length) continue;
      const sql = `${SELECT_TICKETS} WHERE ?? IN (?) AND ticket.status <> 'void' LIMIT ?`;
      for (const row of await this.database.rows<TicketRow>(sql, [column, ids, MOST_PRINTED + 1]))
        rows.set(row.id, row);
    }
    if (rows.size > MOST_PRINTED) return tooLarge({ detail: `Print at most ${MOST_PRINTED} tickets at a time.` });
    const tickets = [];
    for (const row of [...rows.values()].sort((a, b) => a.seat - b.seat)) {
      tickets.push({ ...(await this.toTicket(row)), printedCode: this.issuer.printedCode(claimsOf(row, 0)) });
    }
    return { tickets };
  }

  private async withCredential(row: TicketRow, shareNumber = 0): Promise<Ticket> {
    const credential = row.status === 'void' ? null : this.issuer.credential(claimsOf(row, shareNumber));
    return { ...(await this.toTicket(row)), credential };
  }

  private async toTicket(row: TicketRow): Promise<Ticket> {
    const { id, orderId, lineId, status, attendee } = row;
    const copy = await this.shows.get(row.showId);
    const [show, place, shareUrl] = [headingOf(copy.show), copy.placeOf(row.seat), this.shares.urlOf(row)];
    const given = row.giverId !== null && row.giverId === row.accountId;
    const received = row.giverId !== null && !given;
    return { id, orderId, lineId, status, attendee, show, place, shareUrl, received, given, credential: null };
  }
}

function claimsOf({ id, showId }: TicketRow, shareNumber: number): TicketClaims {
  return { ticketId: id, showId, shareNumber };
}
