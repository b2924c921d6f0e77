import { Refusal } from '@frontrow/contracts';
import type { OrderPaid } from '@frontrow/contracts/order';
import { seatTaken, showIsOver } from '@frontrow/contracts/ticket';
import { orRaceLost, type Transaction } from '@frontrow/database';
import { PerRow, Transitions } from '@frontrow/state-machine';
import { lineLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { takeSeats } from '../holds/take-seats';
import { Seats } from '../seats/seats';
import type { ShowCopy } from '../shows/show-copy';
import { Limits } from './limits';
import type { LineRow } from './line-row';

/** Gives a revived order its seats, documents and slots back under a new hold: all of them, or nothing is written. */
@Injectable()
export class RetakeSeats {
  constructor(
    private readonly transitions: Transitions,
    private readonly seats: Seats,
    private readonly limits: Limits,
  ) {}

  async retake(tx: Transaction, copy: ShowCopy, order: OrderPaid, lines: LineRow[]): Promise<Refusal | undefined> {
    // News of a capture can be a day late, and by then a ticket is worth nothing.
    if (Date.parse(copy.show.endsAt) <= Date.now()) return showIsOver();
    const { orderId, holdId, showId, accountId } = order;
    const seats = lines.map(({ seat }) => seat);
    if ((await this.seats.findTaken(tx, showId, seats)).length > 0) return seatTaken();
    const slots = await this.limits.freeSlots(tx, copy, accountId, lines.length);
    if (slots instanceof Refusal) return slots;
    const refusal = await this.limits.refuseTakenDocuments(tx, showId, lines);
    if (refusal) return refusal;

    // The hold has no account, because the fan may have opened another one for this show meanwhile.
    await takeSeats(tx, this.seats, showId, [
      { id: holdId, showId, accountId: null, wish: '', seats, status: 'attached', orderId, expiresAt: new Date() },
    ]);
    const slot = new PerRow('id', new Map(lines.map(({ id }, index) => [id, slots[index] ?? null])));
    const change = { where: { id: lines.map(({ id }) => id) }, set: { holdId, slot }, expect: lines.length };
    await orRaceLost(this.transitions.apply(tx, lineLifecycle, 'reclaim', change));
    return undefined;
  }
}
