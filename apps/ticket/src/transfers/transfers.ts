import { notFound, Refusal } from '@frontrow/contracts';
import { headingOf } from '@frontrow/contracts/match';
import { ownTransfer, transferEnded, transferNotAllowed } from '@frontrow/contracts/ticket';
import type { Replacement, TransferLink, TransferOffer, TransferStanding } from '@frontrow/contracts/ticket';
import type { Person } from '@frontrow/contracts/user';
import { Database, orRaceLost, type Sql, type Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { HOUR_MS, Job, ServiceConfig } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { ChangeLines, isOver, type Subject } from '../changes/change-lines';
import { findTicket } from '../tickets/ticket-row';

const OFFER_TTL_MS = 48 * HOUR_MS;

interface OfferRow {
  id: string;
  ticketId: string;
  expiresAt: Date;
}

export interface Offered extends Subject {
  offer: OfferRow;
}

@Injectable()
export class Transfers {
  constructor(
    private readonly database: Database,
    private readonly changing: ChangeLines,
    private readonly config: ServiceConfig,
  ) {}

  async standing(accountId: string, ticketId: string): Promise<TransferStanding | Refusal> {
    const subject = await this.findOwn(accountId, ticketId);
    if (subject instanceof Refusal) return subject;
    const allowed = isTransferable(subject);
    const offer = allowed && (await openOffer(this.database, 'ticketId', ticketId));
    return { allowed, offer: offer ? this.toLink(offer) : null };
  }

  async offer(accountId: string, ticketId: string): Promise<TransferLink | Refusal> {
    const subject = await this.findOwn(accountId, ticketId);
    if (subject instanceof Refusal) return subject;
    if (!isTransferable(subject)) return transferNotAllowed();
    const expiresAt = new Date(Math.min(Date.now() + OFFER_TTL_MS, Date.parse(subject.copy.show.endsAt)));
    return this.database.transaction(async (tx) => {
      const open = await openOffer(tx, 'ticketId', ticketId);
      if (open) return this.toLink(open);
      await tx.run('DELETE FROM transfer_offer WHERE ticketId = ? AND expiresAt <= ?', [ticketId, new Date()]);
      const id = newId();
      await orRaceLost(tx.run('INSERT INTO transfer_offer VALUES (?)', [[id, ticketId, expiresAt]]));
      return this.toLink({ id, ticketId, expiresAt });
    });
  }

  async withdraw(accountId: string, ticketId: string): Promise<Refusal | undefined> {
    const subject = await this.findOwn(accountId, ticketId);
    if (subject instanceof Refusal) return subject;
    // The delete waits for an acceptance that has locked the offer, so the read after it sees who won.
    return this.database.transaction(async (tx) => {
      await tx.run('DELETE FROM transfer_offer WHERE ticketId = ?', [ticketId]);
      return (await findTicket(tx, ticketId))?.giverId ? transferEnded() : undefined;
    });
  }

  /** Also finds one that has been accepted, so that a repeated acceptance can get its first answer. */
  async find(transferId: string): Promise<Offered | Refusal> {
    const offer = await openOffer(this.database, 'id', transferId);
    if (!offer) return transferEnded();
    const subject = await this.changing.find(offer.ticketId);
    return subject instanceof Refusal ? subject : { ...subject, offer };
  }

  async read(accountId: string, transferId: string): Promise<TransferOffer | Refusal> {
    const offered = await this.find(transferId);
    if (offered instanceof Refusal) return offered;
    if (!isTransferable(offered)) return transferEnded();
    const { ticket, copy, offer } = offered;
    return {
      show: headingOf(copy.show),
      place: copy.placeOf(ticket.seat),
      expiresAt: offer.expiresAt.toISOString(),
      mine: ticket.accountId === accountId,
    };
  }

  async accept(tx: Transaction, offered: Offered, receiverId: string, person: Person): Promise<Replacement | Refusal> {
    const isOpen = await tx.row('SELECT id FROM transfer_offer WHERE id = ? FOR UPDATE', [offered.offer.id]);
    if (!isOpen || !isTransferable(offered)) return transferEnded();
    if (offered.ticket.accountId === receiverId) return ownTransfer();
    const outcome = await this.changing.apply(tx, offered, { kind: 'transferred', receiverId, person });
    const isGone = outcome instanceof Refusal && ['TICKET_IS_VOID', 'TICKET_USED'].includes(outcome.code);
    return isGone ? transferEnded() : outcome;
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    return this.database.prune('transfer_offer', 'expiresAt < ?', [new Date()]);
  }

  private async findOwn(accountId: string, ticketId: string): Promise<Subject | Refusal> {
    const subject = await this.changing.find(ticketId);
    return subject instanceof Refusal || subject.ticket.accountId === accountId ? subject : notFound();
  }

  private toLink({ id, expiresAt }: OfferRow): TransferLink {
    return { url: `${this.config.publicUrl}/transfers/${id}`, expiresAt: expiresAt.toISOString() };
  }
}

/** Once only, so that a ticket cannot become a thing to trade. */
function isTransferable({ ticket, copy }: Subject): boolean {
  return copy.show.realName !== 'strict' && !isOver(copy) && ticket.status === 'valid' && ticket.giverId === null;
}

function openOffer(sql: Sql, column: 'id' | 'ticketId', id: string): Promise<OfferRow | undefined> {
  return sql.row('SELECT * FROM transfer_offer WHERE ?? = ? AND expiresAt > ?', [column, id, new Date()]);
}
