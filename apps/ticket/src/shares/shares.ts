import { timingSafeEqual } from 'node:crypto';
import { notFound, type Refusal } from '@frontrow/contracts';
import { ticketIsVoid, type ShareLink } from '@frontrow/contracts/ticket';
import { Database, type Sql } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { ServiceConfig } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { findTicket, isShared, SELECT_TICKETS, type TicketRow } from '../tickets/ticket-row';

/** A ticket has one link at a time. Its token is derived from the link's number, so no secret is stored. */
@Injectable()
export class Shares {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly config: ServiceConfig,
  ) {}

  /** Gives a link to each ticket that has none, and returns the links by ticket id. Void tickets are left out. */
  async shareAll(sql: Sql, ticketIds: string[]): Promise<Map<string, string>> {
    if (ticketIds.length === 0) return new Map();
    const live = "ticket.id IN (?) AND ticket.status <> 'void'";
    await sql.run(`UPDATE ticket SET shareNumber = revokedShareNumber + 1 WHERE ${live}`, [ticketIds]);
    const rows = await sql.rows<TicketRow>(`${SELECT_TICKETS} WHERE ${live}`, [ticketIds]);
    return new Map(rows.map((row) => [row.id, this.link(row)]));
  }

  /** Staff give no `ownerId`, here and in `revoke`. */
  async share(ticketId: string, ownerId?: string): Promise<ShareLink | Refusal> {
    if (!(await this.isOwned(ticketId, ownerId))) return notFound();
    const url = (await this.shareAll(this.database, [ticketId])).get(ticketId);
    return url ? { url } : ticketIsVoid();
  }

  async revoke(ticketId: string, ownerId?: string): Promise<Refusal | undefined> {
    if (!(await this.isOwned(ticketId, ownerId))) return notFound();
    await this.database.run('UPDATE ticket SET revokedShareNumber = shareNumber WHERE id = ?', [ticketId]);
    return undefined;
  }

  urlOf(row: TicketRow): string | null {
    return isShared(row) && row.status !== 'void' ? this.link(row) : null;
  }

  async open(token: string): Promise<TicketRow | undefined> {
    if (!/^[0-9a-z]{56}$/.test(token)) return undefined;
    const row = await findTicket(this.database, token.slice(0, 24));
    if (!row || !isShared(row)) return undefined;
    const matches = (keyId: string): boolean =>
      timingSafeEqual(Buffer.from(this.token(row, keyId)), Buffer.from(token));
    return this.keyring.ids.some(matches) ? row : undefined;
  }

  private async isOwned(ticketId: string, ownerId: string | undefined): Promise<boolean> {
    const row = await findTicket(this.database, ticketId);
    return !!row && (ownerId === undefined || row.accountId === ownerId);
  }

  private link(row: TicketRow): string {
    return `${this.config.publicUrl}/shared/${this.token(row, this.keyring.currentId)}`;
  }

  private token({ id, shareNumber }: TicketRow, keyId: string): string {
    return id + this.keyring.hash('share-link', `${id}:${shareNumber}`, keyId);
  }
}
