import { notFound, type Refusal } from '@frontrow/contracts';
import { headingOf } from '@frontrow/contracts/match';
import { showIsOver } from '@frontrow/contracts/ticket';
import type { GateShow, Manifest, ManifestQuery, ManifestTicket } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { TicketCodeIssuer } from '@frontrow/ticket-code/node';
import { Injectable } from '@nestjs/common';
import { Limits } from '../lines/limits';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { SELECT_TICKETS, type TicketRow } from '../tickets/ticket-row';

/** A row is stamped before it commits. The cursor stays this far behind, so that it passes none that is still to come. */
const SETTLED_AFTER_SECONDS = 10;

/** A show's tickets in the order in which they last changed: the same read is the download and the updates. */
@Injectable()
export class Manifests {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly issuer: TicketCodeIssuer,
    private readonly limits: Limits,
  ) {}

  async read(showId: string, { after = '0.', limit = 2000 }: ManifestQuery): Promise<Manifest | Refusal> {
    const copy = await this.shows.find(showId);
    if (!copy || copy.show.status === 'draft') return notFound();
    if (Date.parse(copy.show.endsAt) <= Date.now()) return showIsOver();

    const [afterMs, afterId] = after.split('.');
    const since = new Date(Number(afterMs));
    const clock = await this.database.row<{ at: Date }>('SELECT NOW(3) - INTERVAL ? SECOND AS at', [
      SETTLED_AFTER_SECONDS,
    ]);
    const settledMs = clock?.at.getTime() ?? 0;
    const rows = await this.database.rows<TicketRow>(
      `${SELECT_TICKETS} WHERE ticket.showId = ? AND (ticket.changedAt > ? OR (ticket.changedAt = ? AND ticket.id > ?))
       ORDER BY ticket.changedAt, ticket.id LIMIT ?`,
      [showId, since, since, afterId, limit],
    );

    const last = rows[limit - 1];
    const more = !!last && last.changedAt.getTime() < settledMs;
    const cursor = more ? `${last.changedAt.getTime()}.${last.id}` : `${settledMs}.`;
    return { show: this.describe(copy), tickets: rows.map((row) => toManifestTicket(copy, row)), cursor, more };
  }

  private describe(copy: ShowCopy): GateShow {
    const { admitBy, reentry, status } = copy.show;
    return {
      ...headingOf(copy.show),
      admitBy,
      reentry,
      cancelled: status === 'cancelled',
      gates: copy.layout.gates,
      issuers: this.issuer.publicKeys(),
      documentKey: admitBy === 'code' ? null : this.limits.documentKey(copy),
    };
  }
}

function toManifestTicket(copy: ShowCopy, ticket: TicketRow): ManifestTicket {
  const { id, status, attendee, revokedShareNumber, lastScanAt, lastGate } = ticket;
  const { section, row, label, gate } = copy.placeOf(ticket.seat);
  return {
    ...{ id, status, section, row, label, gate, revokedShareNumber },
    maskedName: attendee.maskedName,
    documentHash: copy.show.admitBy === 'code' || status === 'void' ? undefined : ticket.documentHash,
    lastPassage: lastScanAt ? { at: lastScanAt.toISOString(), gate: lastGate } : undefined,
  };
}
