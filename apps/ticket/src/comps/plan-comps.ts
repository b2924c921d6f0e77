import { notFound, type Refusal } from '@frontrow/contracts';
import { headingOf, showIsCancelled, type Show } from '@frontrow/contracts/match';
import { documentTaken } from '@frontrow/contracts/ticket';
import type { CompBatch, CompPlan, GuestError, ListedGuest } from '@frontrow/contracts/ticket';
import type { Sql } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { hashDocument } from '@frontrow/ticket-code';
import { Injectable } from '@nestjs/common';
import { Allotments } from '../allotments/allotments';
import { Capacity } from '../allotments/capacity';
import { Limits } from '../lines/limits';
import type { ShowCopy } from '../shows/show-copy';
import { labelsOf, seatGuests } from './seat-guests';

type HashedGuest = ListedGuest & { documentHash: string };

export interface Plan extends CompPlan {
  seated: (CompPlan['seated'][number] & { guest: HashedGuest })[];
}

const faults = {
  DOCUMENT_TAKEN: documentTaken().problem.title,
  ALLOTMENT_FULL: 'The allotment has no seat left for this guest.',
  NO_SUCH_SEAT: 'No seat left in the allotment has this section, row, seat and tier.',
  TIER_UNPRICED: "The seat's tier has no price yet.",
};

/** Judges a batch without writing. The preview and the import both go by it, so they cannot disagree. */
@Injectable()
export class PlanComps {
  constructor(
    private readonly allotments: Allotments,
    private readonly capacity: Capacity,
    private readonly limits: Limits,
  ) {}

  async plan(sql: Sql, copy: ShowCopy, show: Show, batch: CompBatch): Promise<Plan | Refusal> {
    if (show.status === 'cancelled') return showIsCancelled();
    const allotment = await sql.row('SELECT 1 FROM allotment WHERE id = ? AND showId = ?', [
      batch.allotmentId,
      show.id,
    ]);
    if (!allotment) return notFound({ detail: 'The show has no such allotment.' });

    const key = this.limits.documentKey(copy);
    const guests = batch.guests.map((guest) => ({ ...guest, documentHash: hashDocument(key, guest.documentNumber) }));
    const isComp = await this.findLines(sql, show.id, guests);
    const newcomers = guests.filter(({ documentHash }) => !isComp.has(documentHash));
    const blocked = await this.allotments.blocked(sql, show.id, batch.allotmentId);
    const places = seatGuests(
      newcomers,
      blocked.map(({ seat }) => copy.placeOf(seat)),
    );

    const plan: Plan = { show: headingOf(show), seated: [], known: 0, errors: [] };
    for (const guest of guests) {
      const { row, documentHash } = guest;
      const place = places.get(guest);
      const priceFen =
        batch.source === 'comp' ? 0 : show.prices.find(({ tierId }) => tierId === place?.tierId)?.priceFen;
      if (isComp.get(documentHash)) plan.known++;
      else if (isComp.has(documentHash)) plan.errors.push(fault(row, 'DOCUMENT_TAKEN'));
      else if (!place) plan.errors.push(fault(row, labelsOf(guest).length > 0 ? 'NO_SUCH_SEAT' : 'ALLOTMENT_FULL'));
      else if (priceFen === undefined) plan.errors.push(fault(row, 'TIER_UNPRICED'));
      else plan.seated.push({ row, guest, orderId: newId(), lineId: newId(), place: { ...place, priceFen } });
    }
    return (await this.capacity.refuseOver(sql, show, 'sold', plan.seated.length)) ?? plan;
  }

  /** For each document that has a live line: whether it is a guest's. */
  private async findLines(sql: Sql, showId: string, guests: HashedGuest[]): Promise<Map<string, boolean>> {
    if (guests.length === 0) return new Map();
    const lines = await sql.rows<{ documentHash: string; compId: string | null }>(
      `SELECT documentHash, comp.lineId AS compId FROM line LEFT JOIN comp ON comp.lineId = line.id
       WHERE liveShowId = ? AND documentHash IN (?)`,
      [showId, guests.map(({ documentHash }) => documentHash)],
    );
    return new Map(lines.map(({ documentHash, compId }) => [documentHash, compId !== null]));
  }
}

function fault(row: number, code: keyof typeof faults): GuestError {
  return { row, code, message: faults[code] };
}

export function withoutGuests({ seated, ...plan }: Plan): CompPlan {
  return { ...plan, seated: seated.map(({ guest, ...seat }) => seat) };
}
