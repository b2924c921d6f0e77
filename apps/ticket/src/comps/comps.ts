import { notFound, readPage, type Page, type Refusal } from '@frontrow/contracts';
import type { Comp, CompSearch } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { maskPhone } from '@frontrow/identity';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { Limits } from '../lines/limits';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { isShared } from '../tickets/ticket-row';
import { VoidLines } from '../voids/void-lines';
import { openDetails, SELECT_COMPS, type CompRow } from './comp-row';

/** Guests' tickets once they are issued. */
@Injectable()
export class Comps {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly limits: Limits,
    private readonly voiding: VoidLines,
    private readonly keyring: Keyring,
  ) {}

  async find(showId: string, search: CompSearch): Promise<Page<Comp> | Refusal> {
    const copy = await this.shows.find(showId);
    if (!copy) return notFound();
    const { after, allotmentId, documentNumber } = search;
    const filters: [sql: string, value: unknown][] = [['comp.showId = ?', showId]];
    if (after) filters.push(['comp.number < ?', Number(after) || 0]);
    if (allotmentId) filters.push(['comp.allotmentId = ?', allotmentId]);
    if (documentNumber) {
      filters.push(
        ['line.liveShowId = ?', showId],
        ['documentHash = ?', this.limits.documentHash(copy, documentNumber)],
      );
    }
    const sql = `${SELECT_COMPS} WHERE ${filters.map(([each]) => each).join(' AND ')} ORDER BY comp.number DESC LIMIT ?`;
    const read = (take: number): Promise<CompRow[]> =>
      this.database.rows(sql, [...filters.map(([, value]) => value), take]);
    const { items, next } = await readPage(search, read, ({ number }) => String(number));
    return { items: items.map((row) => this.toComp(copy, row)), next };
  }

  /** Only a guest's line, because any other has money to give back. */
  withdraw(showId: string, lineId: string): Promise<Refusal | undefined> {
    return this.database.transaction(async (tx) => {
      const isComp = await tx.row('SELECT 1 FROM comp WHERE lineId = ? AND showId = ?', [lineId, showId]);
      return isComp ? this.voiding.void(tx, { showId, lineIds: [lineId] }) : notFound();
    });
  }

  private toComp(copy: ShowCopy, row: CompRow): Comp {
    const { id: ticketId, lineId, status, source, allotmentName, attendee } = row;
    const { phone, note = null } = openDetails(this.keyring, row);
    const details = { place: copy.placeOf(row.seat), maskedPhone: phone ? maskPhone(phone) : null, note };
    return { lineId, ticketId, status, source, allotmentName, attendee, ...details, shared: isShared(row) };
  }
}
