import type { Refusal } from '@frontrow/contracts';
import type { Show } from '@frontrow/contracts/match';
import { overCapacity } from '@frontrow/contracts/ticket';
import type { Sql, Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { EndHolds } from '../holds/end-holds';
import { ReturnedSeats } from '../voids/returned-seats';
import { Allotments } from './allotments';

/** The name of the allotment that takes a surplus. No operator can give it. */
const WITHHELD = '';

/**
 * Keeps a published show's seats that are on sale, held or sold within its permitted capacity. Holding, selling and
 * refunding leave that number as it is, so fans never come here: only what raises it does, one at a time.
 */
@Injectable()
export class Capacity {
  constructor(
    private readonly allotments: Allotments,
    returned: ReturnedSeats,
    endHolds: EndHolds,
  ) {
    returned.onReturn(async (tx, showId, seats) => {
      await allotments.takeBack(tx, showId, seats);
      await this.withholdWhilePassed(tx, showId);
    });
    endHolds.onEnd((tx, showId) => this.withholdWhilePassed(tx, showId));
  }

  /** Gives the show as it stays until the commit. The lock is a row of its own, so that issuing paid orders goes on. */
  async lock(tx: Transaction, showId: string): Promise<Show | undefined> {
    const sql = 'SELECT snapshot FROM show_copy WHERE id = ? LOCK IN SHARE MODE';
    const row = await tx.row<{ snapshot: Show }>(sql, [showId]);
    if (row)
      await tx.run('INSERT INTO capacity_lock (showId) VALUES (?) ON DUPLICATE KEY UPDATE showId = showId', [showId]);
    return row?.snapshot;
  }

  /** How many more blocked seats may become `status`. A draft's available seats are not on sale, so they do not count. */
  async room(sql: Sql, show: Show, status: 'available' | 'sold'): Promise<number> {
    const isDraft = show.status === 'draft';
    if (show.permittedCapacity === null || (isDraft && status === 'available')) return Infinity;
    // A seat that is kept for the waiting list is blocked too, but it goes back on sale without asking.
    const counted = await sql.row<{ seats: number }>(
      `SELECT COUNT(*) AS seats FROM seat LEFT JOIN allotted_seat USING (showId, seat)
       WHERE showId = ? AND status NOT IN (?) AND (status <> 'blocked' OR allotmentId IS NULL)`,
      [show.id, isDraft ? ['removed', 'available'] : ['removed']],
    );
    return show.permittedCapacity - (counted?.seats ?? 0);
  }

  async refuseOver(sql: Sql, show: Show, status: 'available' | 'sold', count: number): Promise<Refusal | undefined> {
    const room = Math.max(0, await this.room(sql, show, status));
    if (count <= room) return undefined;
    return overCapacity({ detail: `There is room for ${room} more, not ${count}.`, subjects: [String(room)] });
  }

  /** For a change that `match` has made: publishing, a lower permit or a larger plan. The plan's last seats go first. */
  async withholdSurplus(tx: Transaction, showId: string): Promise<void> {
    const show = await this.lock(tx, showId);
    const surplus = show?.status === 'published' ? Math.max(0, -(await this.room(tx, show, 'available'))) : 0;
    const sql = "SELECT seat FROM seat WHERE showId = ? AND status = 'available' ORDER BY seat DESC LIMIT ? FOR UPDATE";
    const seats = (await tx.rows<{ seat: number }>(sql, [showId, surplus])).map(({ seat }) => seat);
    await this.allotments.block(tx, showId, WITHHELD, seats);
    await tx.run('UPDATE capacity_lock SET isPassed = ? WHERE showId = ?', [seats.length < surplus, showId]);
  }

  /** After a permit was lowered below what fans already had, the seats that come back must not be sold again. */
  private async withholdWhilePassed(tx: Transaction, showId: string): Promise<void> {
    const isPassed = await tx.row('SELECT 1 FROM capacity_lock WHERE showId = ? AND isPassed', [showId]);
    if (isPassed) await this.withholdSurplus(tx, showId);
  }
}
