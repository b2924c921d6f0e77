import { notFound, readPage, type Page, type PageQuery, type Refusal } from '@frontrow/contracts';
import { headingOf } from '@frontrow/contracts/match';
import type { PrintedTicket, Ticket } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import type { TicketClaims } from '@frontrow/ticket-code';
import { TicketCodeIssuer } from '@frontrow/ticket-code/node';
import { Injectable } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';
import { SELECT_TICKETS, type TicketRow } from './ticket-row';

/** Tickets as their holders see them. The show comes from today's copy, so a filled slot or a new date shows. */
@Injectable()
export class Wallet {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly issuer: TicketCodeIssuer,
  ) {}

  list(accountId: string, query: PageQuery): Promise<Page<Ticket>> {
    const sql = `${SELECT_TICKETS} WHERE ticket.accountId = ? AND ticket.id < ? ORDER BY ticket.id DESC LIMIT ?`;
    const read = async (take: number): Promise<Ticket[]> => {
      const rows = await this.database.rows<TicketRow>(sql, [accountId, query.after ?? '~', take]);
      return Promise.all(rows.map((row) => this.toTicket(row)));
    };
    return readPage(query, read, ({ id }) => id);
  }

  async read(accountId: string, ticketId: string): Promise<Ticket | Refusal> {
    const row = await this.find(ticketId);
    return row?.accountId === accountId ? this.toTicket(row) : notFound();
  }

  async print(ticketId: string): Promise<PrintedTicket | Refusal> {
    const row = await this.find(ticketId);
    if (!row || row.status === 'void') return notFound();
    return { ...(await this.toTicket(row)), credential: null, printedCode: this.issuer.printedCode(claimsOf(row)) };
  }

  private find(ticketId: string): Promise<TicketRow | undefined> {
    return this.database.row<TicketRow>(`${SELECT_TICKETS} WHERE ticket.id = ?`, [ticketId]);
  }

  private async toTicket(row: TicketRow): Promise<Ticket> {
    const { id, orderId, lineId, status, attendee } = row;
    const copy = await this.shows.get(row.showId);
    const credential = status === 'void' ? null : this.issuer.credential(claimsOf(row));
    return {
      id,
      orderId,
      lineId,
      status,
      attendee,
      credential,
      show: headingOf(copy.show),
      place: copy.placeOf(row.seat),
    };
  }
}

function claimsOf({ id, showId, seat }: TicketRow): TicketClaims {
  return { ticketId: id, showId, seatIndex: seat };
}
