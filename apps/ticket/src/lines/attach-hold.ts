import { invalidInput, notFound, Refusal } from '@frontrow/contracts';
import { holdEnded, holdOrdered, notOnSale, type Attachment, type Quote } from '@frontrow/contracts/ticket';
import { maskPerson } from '@frontrow/contracts/user';
import { Database, type Transaction } from '@frontrow/database';
import { Policy } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { holdLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { lockHold, type HoldRow } from '../holds/hold-row';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { Limits } from './limits';
import { insertLines, lockLines, type NewLine } from './line-row';

/** Hands a hold over to an order: its attendees claim their limits, and its seats get their prices. */
@Injectable()
export class AttachHold {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly shows: ShowCopies,
    private readonly limits: Limits,
    private readonly policy: Policy,
  ) {}

  async attach(holdId: string, attachment: Attachment): Promise<Quote | Refusal> {
    const sql = 'SELECT showId FROM hold WHERE id = ? AND accountId = ?';
    const owned = await this.database.row<{ showId: string }>(sql, [holdId, attachment.accountId]);
    if (!owned) return notFound();
    const copy = await this.shows.get(owned.showId);

    return this.database.transaction(async (tx) => {
      const hold = await lockHold(tx, holdId);
      if (hold?.status === 'attached' || hold?.status === 'confirmed') return this.repeat(tx, copy, hold, attachment);
      if (hold?.status !== 'open' || hold.expiresAt <= new Date()) return holdEnded();
      return this.claim(tx, copy, hold, attachment);
    });
  }

  private async claim(
    tx: Transaction,
    copy: ShowCopy,
    hold: HoldRow,
    attachment: Attachment,
  ): Promise<Quote | Refusal> {
    const { orderId, accountId, lines: claims } = attachment;
    if (claims.length !== hold.seats.length || !hold.seats.every((held) => claims.some(({ seat }) => seat === held))) {
      return invalidInput({ detail: 'Name one attendee for each held seat.' });
    }
    // A hold made before a pause or the sale's close may still be ordered.
    if (copy.show.status !== 'published') return notOnSale();
    const slots = await this.limits.freeSlots(tx, copy, accountId, claims.length);
    if (slots instanceof Refusal) return slots;

    const lines: NewLine[] = [];
    for (const [index, { id, seat, person }] of claims.entries()) {
      const priceFen = copy.priceFenOf(seat);
      if (priceFen === undefined) return notOnSale({ detail: 'This seat has no price yet.', seats: [seat] });
      const documentHash = this.limits.documentHash(copy, person.documentNumber);
      const owner = { orderId, holdId: hold.id, showId: copy.id, accountId, slot: slots[index] ?? null };
      lines.push({ id, ...owner, seat, priceFen, documentHash, attendee: maskPerson(person) });
    }
    const refusal = await this.limits.refuseTakenDocuments(tx, copy.id, lines);
    if (refusal) return refusal;

    const expiresAt = new Date(Date.now() + this.policy.settings.orderTtlMs);
    const change = { where: { id: hold.id }, set: { orderId, expiresAt }, expect: 1 };
    await this.transitions.apply(tx, holdLifecycle, 'attach', change);
    await insertLines(tx, lines);
    return quote(copy, lines, expiresAt);
  }

  /** The same lines get the first answer, at the prices of that moment. */
  private async repeat(
    tx: Transaction,
    copy: ShowCopy,
    hold: HoldRow,
    attachment: Attachment,
  ): Promise<Quote | Refusal> {
    const stored = await lockLines(tx, attachment.orderId);
    const lines = attachment.lines.flatMap((claim) => stored.find(({ id }) => id === claim.id) ?? []);
    const isSame = lines.length === stored.length && lines.length === attachment.lines.length;
    return isSame ? quote(copy, lines, hold.expiresAt) : holdOrdered({ subjects: [attachment.orderId] });
  }
}

function quote(copy: ShowCopy, lines: NewLine[], expiresAt: Date): Quote {
  const places = lines.map(({ seat, priceFen }) => ({ ...copy.placeOf(seat), priceFen }));
  return { show: copy.show, places, expiresAt: expiresAt.toISOString() };
}
