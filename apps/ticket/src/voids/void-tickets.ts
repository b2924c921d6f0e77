import type { Refusal } from '@frontrow/contracts';
import { ticketUsed } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { Transitions } from '@frontrow/state-machine';
import { ticketLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import type { NewLine } from '../lines/line-row';
import { insertTickets, type TicketRow } from '../tickets/ticket-row';

type LiveTicket = Pick<TicketRow, 'id' | 'lineId' | 'status'>;

/** Ends the live tickets of lines that the caller has locked. A scan locks the same rows, so only one of them wins. */
@Injectable()
export class VoidTickets {
  constructor(private readonly transitions: Transitions) {}

  /** Refuses, before it writes, if any of them has been scanned. */
  async void(tx: Transaction, lineIds: string[], evenIfUsed = false): Promise<Refusal | undefined> {
    const sql = 'SELECT id, lineId, status FROM ticket WHERE lineId IN (?) AND isLive = 1 FOR UPDATE';
    const tickets = await tx.rows<LiveTicket>(sql, [lineIds]);
    const used = tickets.filter(({ status }) => status !== 'valid');
    if (used.length > 0 && !evenIfUsed) return ticketUsed({ subjects: used.map(({ lineId }) => lineId) });
    const change = {
      where: { id: tickets.map(({ id }) => id) },
      set: { isAnnulled: evenIfUsed },
      expect: tickets.length,
    };
    await this.transitions.apply(tx, ticketLifecycle, evenIfUsed ? 'annul' : 'void', change);
    return undefined;
  }

  /** Gives an issued line a new ticket, for the seat and account that `line` names. Old codes and links stop working. */
  async replace(tx: Transaction, line: NewLine): Promise<Refusal | undefined> {
    const refusal = await this.void(tx, [line.id]);
    if (!refusal) await insertTickets(tx, [line]);
    return refusal;
  }
}
