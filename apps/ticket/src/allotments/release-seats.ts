import { invalidInput, notFound, type Refusal } from '@frontrow/contracts';
import { tooFewSeats, type Release } from '@frontrow/contracts/ticket';
import { Database, type Transaction } from '@frontrow/database';
import { Job, Log } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Seats } from '../seats/seats';
import { Allotments } from './allotments';
import { Capacity } from './capacity';

interface AllotmentKey {
  showId: string;
  allotmentId: string;
}

@Injectable()
export class ReleaseSeats {
  constructor(
    private readonly database: Database,
    private readonly allotments: Allotments,
    private readonly capacity: Capacity,
    private readonly seats: Seats,
    private readonly log: Log,
  ) {}

  async release(
    tx: Transaction,
    { showId, allotmentId }: AllotmentKey,
    release: Release,
  ): Promise<Refusal | undefined> {
    const releaseAt = release.releaseAt ? new Date(release.releaseAt) : undefined;
    if (releaseAt && releaseAt <= new Date())
      return invalidInput({ detail: { zh: '这个时间已经过去了。', en: 'The time of the release has passed.' } });
    const show = await this.capacity.lock(tx, showId);
    if (!show) return notFound();

    const chosen = release.seats && new Set(release.seats);
    const candidates = (await this.allotments.blocked(tx, showId, allotmentId))
      .filter((each) => (chosen?.has(each.seat) ?? true) && !(release.quantity && each.releaseAt))
      .map(({ seat }) => seat);
    const quantity = release.quantity ?? chosen?.size ?? Math.max(1, candidates.length);
    if (candidates.length < quantity) return tooFewSeats({ subjects: [String(candidates.length)] });
    const seats = candidates.slice(-quantity);

    const refusal = await this.capacity.refuseOver(tx, show, 'available', quantity);
    if (refusal) return refusal;
    if (!releaseAt) await this.putOnSale(tx, showId, seats);
    else
      await tx.run('UPDATE allotted_seat SET releaseAt = ? WHERE showId = ? AND seat IN (?)', [
        releaseAt,
        showId,
        seats,
      ]);
    return undefined;
  }

  async cancelWave({ showId, allotmentId }: AllotmentKey, releaseAt: Date): Promise<void> {
    await this.database.transaction(async (tx) => {
      await this.capacity.lock(tx, showId);
      const sql = 'UPDATE allotted_seat SET releaseAt = NULL WHERE showId = ? AND allotmentId = ? AND releaseAt = ?';
      await tx.run(sql, [showId, allotmentId, releaseAt]);
    });
  }

  @Job({ everyMs: 1000 })
  async releaseDueWaves(): Promise<void> {
    const now = new Date();
    const sql = 'SELECT DISTINCT showId FROM allotted_seat FORCE INDEX (releaseAt) WHERE releaseAt <= ?';
    for (const { showId } of await this.database.rows<{ showId: string }>(sql, [now])) {
      await this.database.transaction((tx) => this.releaseDue(tx, showId, now));
    }
  }

  /** Seats that guests have taken meanwhile, or that no longer fit the permit, stay in their allotment. */
  private async releaseDue(tx: Transaction, showId: string, now: Date): Promise<void> {
    const show = await this.capacity.lock(tx, showId);
    const due = await tx.rows<{ seat: number }>(
      `SELECT seat FROM allotted_seat JOIN seat USING (showId, seat)
       WHERE showId = ? AND releaseAt <= ? AND status = 'blocked' ORDER BY releaseAt, seat`,
      [showId, now],
    );
    const room = show ? Math.max(0, await this.capacity.room(tx, show, 'available')) : 0;
    if (due.length > room) this.log.warn('A wave passes the permitted capacity', { showId, kept: due.length - room });
    const seats = due.slice(0, room).map(({ seat }) => seat);
    if (seats.length > 0) await this.putOnSale(tx, showId, seats);
    await tx.run('UPDATE allotted_seat SET releaseAt = NULL WHERE showId = ? AND releaseAt <= ?', [showId, now]);
  }

  private async putOnSale(tx: Transaction, showId: string, seats: number[]): Promise<void> {
    await this.seats.move(tx, showId, 'unblock', seats, { expect: seats.length });
    await tx.run('DELETE FROM allotted_seat WHERE showId = ? AND seat IN (?)', [showId, seats]);
  }
}
