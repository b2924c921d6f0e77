import { invalidInput, notFound, Refusal } from '@frontrow/contracts';
import { lineChanged, seatTaken, showIsOver, ticketIsVoid } from '@frontrow/contracts/ticket';
import type { LineChangeKind, Replacement } from '@frontrow/contracts/ticket';
import { maskPerson, type Person } from '@frontrow/contracts/user';
import { Database, orRaceLost, type Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { describeSeat } from '@frontrow/seat-map';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { Limits } from '../lines/limits';
import type { LineRow } from '../lines/line-row';
import { Seats } from '../seats/seats';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { findTicket, type TicketRow } from '../tickets/ticket-row';
import { ReturnedSeats } from '../voids/returned-seats';
import { VoidTickets } from '../voids/void-tickets';

/** A ticket as it was before the transaction, with its show. */
export interface Subject {
  ticket: TicketRow;
  copy: ShowCopy;
}

interface Change {
  kind: LineChangeKind;
  seat?: number;
  person?: Person;
  receiverId?: string;
}

export function isOver({ show }: ShowCopy): boolean {
  return show.status !== 'published' || Date.parse(show.endsAt) <= Date.now();
}

/**
 * Moves, corrects and transfers. Each is one transaction here, and `order` follows by message, so no crash can leave
 * one half done. A change names the ticket that its asker saw, so of two at once the second is refused.
 */
@Injectable()
export class ChangeLines {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly limits: Limits,
    private readonly seats: Seats,
    private readonly tickets: VoidTickets,
    private readonly returned: ReturnedSeats,
    private readonly keyring: Keyring,
    private readonly outbox: Outbox,
  ) {}

  async find(ticketId: string): Promise<Subject | Refusal> {
    const ticket = await findTicket(this.database, ticketId);
    return ticket ? { ticket, copy: await this.shows.get(ticket.showId) } : notFound();
  }

  /** A refusal may come after a write, so the caller must roll back by returning it from its transaction. */
  async apply(tx: Transaction, { ticket, copy }: Subject, change: Change): Promise<Replacement | Refusal> {
    if (isOver(copy)) return showIsOver();
    const before = await tx.row<LineRow>('SELECT * FROM line WHERE id = ? FOR UPDATE', [ticket.lineId]);
    if (!before || (await liveTicketId(tx, before.id)) !== ticket.id) return ticketIsVoid();
    const line = await this.revise(tx, copy, before, change);
    if (line instanceof Refusal) return line;

    const refusal = (await this.tickets.replace(tx, line)) ?? (await this.takeSeat(tx, line, change));
    if (refusal) return refusal;
    const { id, seat, documentHash, attendee, accountId, slot, giverId } = line;
    const columns = { seat, documentHash, attendee: JSON.stringify(attendee), accountId, slot, giverId };
    const assignments = Object.keys(columns).map((column) => `${column} = ?`);
    await orRaceLost(tx.run(`UPDATE line SET ${assignments.join(', ')} WHERE id = ?`, [...Object.values(columns), id]));
    if (seat !== before.seat) await this.returned.takeBack(tx, copy.id, [before.seat]);
    await this.record(tx, line, before.seat, change);
    return { ticketId: (await liveTicketId(tx, id)) as string };
  }

  private async revise(tx: Transaction, copy: ShowCopy, before: LineRow, change: Change): Promise<LineRow | Refusal> {
    const { seat = before.seat, person, receiverId } = change;
    if (!describeSeat(copy.layout, seat)) return invalidInput({ detail: 'The show has no such seat.' });
    const line = { ...before, seat };
    if (person) {
      line.documentHash = this.limits.documentHash(copy, person.documentNumber);
      line.attendee = maskPerson(person);
      const isNew = line.documentHash !== before.documentHash;
      const taken = isNew && (await this.limits.refuseTakenDocuments(tx, copy.id, [line]));
      if (taken) return taken;
    }
    if (!receiverId) return line;
    const slots = await this.limits.freeSlots(tx, copy, receiverId, 1);
    if (slots instanceof Refusal) return slots;
    return { ...line, accountId: receiverId, slot: slots[0] ?? null, giverId: before.accountId };
  }

  private async takeSeat(tx: Transaction, { showId, holdId }: LineRow, { seat }: Change): Promise<Refusal | undefined> {
    if (seat === undefined) return undefined;
    if ((await this.seats.move(tx, showId, 'hold', [seat], { set: { holdId } })) === 0) {
      return seatTaken({ seats: [seat] });
    }
    await this.seats.move(tx, showId, 'sell', [seat], { expect: 1 });
    return undefined;
  }

  private async record(tx: Transaction, line: LineRow, fromSeat: number, { kind, person }: Change): Promise<void> {
    const { id: lineId, orderId, showId, accountId, giverId } = line;
    const earlier = await tx.rows('SELECT revision FROM line_change WHERE lineId = ?', [lineId]);
    const sealed = person ? this.keyring.seal(JSON.stringify(person)) : null;
    const row = [lineId, earlier.length + 1, showId, kind, fromSeat, sealed, new Date()];
    await tx.run('INSERT INTO line_change VALUES (?)', [row]);
    this.outbox.add(tx, [lineChanged.of(orderId, { orderId, showId, lineId, accountId, giverId, kind })]);
  }
}

async function liveTicketId(tx: Transaction, lineId: string): Promise<string | undefined> {
  return (await tx.row<{ id: string }>('SELECT id FROM ticket WHERE lineId = ? AND isLive = 1', [lineId]))?.id;
}
