import type { Refusal } from '@frontrow/contracts';
import { linesVoided, ticketUsed, type Voiding, type VoidingOutcome } from '@frontrow/contracts/ticket';
import { Database, type Transaction } from '@frontrow/database';
import { Pushes } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { lineLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { EndHolds } from '../holds/end-holds';
import { lockHold } from '../holds/hold-row';
import type { LineRow } from '../lines/line-row';
import { ReturnedSeats } from './returned-seats';
import { VoidTickets } from './void-tickets';

/** Ends lines for good, whether or not they have tickets yet. Money may move only after this. */
@Injectable()
export class VoidLines {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly tickets: VoidTickets,
    private readonly returned: ReturnedSeats,
    private readonly endHolds: EndHolds,
    private readonly pushes: Pushes,
  ) {}

  /**
   * A refusal is kept. Its caller gives up the refund, so a delayed repeat must not void the lines after all, as it
   * could once a supervisor has undone the scan.
   */
  voidOnce(voidingId: string, voiding: Voiding): Promise<VoidingOutcome> {
    return this.database.transaction(async (tx) => {
      await this.lock(tx, voiding);
      const kept = await tx.row<VoidingOutcome>('SELECT usedLineIds FROM refused_voiding WHERE id = ?', [voidingId]);
      if (kept) return kept;
      const usedLineIds = (await this.void(tx, voiding))?.problem.subjects ?? [];
      if (usedLineIds.length > 0) {
        await tx.run('INSERT INTO refused_voiding VALUES (?, ?)', [voidingId, JSON.stringify(usedLineIds)]);
      }
      return { usedLineIds };
    });
  }

  /** Voids them all, or refuses before it writes. A line that is void already is left alone. */
  async void(tx: Transaction, voiding: Voiding): Promise<Refusal | undefined> {
    const { showId, evenIfUsed } = voiding;
    const lines = (await this.lock(tx, voiding)).filter(({ status }) => status !== 'void');
    if (lines.length === 0) return undefined;
    const given = voiding.unlessTransferred ? lines.filter(({ giverId }) => giverId) : [];
    if (given.length > 0) return ticketUsed({ subjects: given.map((line) => line.id) });
    const id = lines.map((line) => line.id);
    const refusal = await this.tickets.void(tx, id, evenIfUsed);
    if (refusal) return refusal;

    const accountIds = lines.map(({ accountId }) => accountId);
    this.pushes.nudge('purchases', accountIds, tx);
    const voided = lines.map(({ id: lineId, orderId, seat }) => ({ lineId, orderId, seat }));
    const events = [linesVoided.of(showId, { showId, lines: voided })];
    await this.transitions.apply(tx, lineLifecycle, 'void', { where: { id }, expect: id.length, events });
    const claimed = lines.filter(({ status }) => status === 'claimed');
    for (const holdId of new Set(claimed.map((line) => line.holdId))) await this.shrinkHold(tx, holdId, claimed);
    const soldSeats = lines.filter(({ status }) => status === 'issued').map(({ seat }) => seat);
    await this.returned.takeBack(tx, showId, soldSeats);
    return undefined;
  }

  /** Holds before lines, as issuing does. */
  private async lock(tx: Transaction, { showId, lineIds }: Voiding): Promise<LineRow[]> {
    const sql = 'SELECT * FROM line WHERE id IN (?) AND showId = ? ORDER BY id';
    const unissued = (await tx.rows<LineRow>(sql, [lineIds, showId])).filter(({ status }) => status === 'claimed');
    const holdIds = unissued.map(({ holdId }) => holdId);
    if (holdIds.length > 0) await tx.rows('SELECT status FROM hold WHERE id IN (?) ORDER BY id FOR UPDATE', [holdIds]);
    return tx.rows<LineRow>(`${sql} FOR UPDATE`, [lineIds, showId]);
  }

  /** The rest of the order still gets its tickets. */
  private async shrinkHold(tx: Transaction, holdId: string, voided: LineRow[]): Promise<void> {
    const hold = await lockHold(tx, holdId);
    if (!hold) return;
    const seats = voided.filter((line) => line.holdId === holdId).map(({ seat }) => seat);
    const kept = hold.seats.filter((seat) => !seats.includes(seat));
    if (kept.length === 0) return this.endHolds.end(tx, 'refund', [holdId]);
    await tx.run('UPDATE hold SET seats = ? WHERE id = ?', [JSON.stringify(kept), holdId]);
    await this.returned.takeBackHeld(tx, hold.showId, holdId, seats);
  }
}
