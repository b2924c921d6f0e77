import { inBatches, type Sql, type Transaction } from '@frontrow/database';
import { Transitions, type Change } from '@frontrow/state-machine';
import { seatLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import type { SeatStatus } from './seat-hint';
import { SeatHints } from './seat-hints';

export interface TakenSeat {
  seat: number;
  status: SeatStatus;
  accountId: string | null;
}

/** Takes a show's id and a list of seats. */
export const TAKEN_SEATS = `SELECT seat.seat, seat.status, hold.accountId FROM seat LEFT JOIN hold ON hold.id = seat.holdId
  WHERE seat.showId = ? AND seat.seat IN (?) AND seat.status <> 'available'`;

const ROWS_AN_INSERT = 10_000;

/** The hash tag keeps one show's locks on one Redis Cluster node, so that they can be taken together. */
export function seatLock(showId: string, seat: number): string {
  return `{${showId}}:${seat}`;
}

/** The seat rows of every show. Transactions lock holds first, then lines, then tickets, then seats. */
@Injectable()
export class Seats {
  constructor(
    private readonly transitions: Transitions,
    private readonly hints: SeatHints,
  ) {}

  /** Applies a transition, and tells this instance's hint once it is committed. */
  async move(
    tx: Transaction,
    showId: string,
    action: keyof typeof seatLifecycle.actions,
    seats: number[],
    change: Partial<Change> = {},
  ): Promise<number> {
    if (seats.length === 0) return 0;
    const { to } = seatLifecycle.actions[action];
    const moved = await this.transitions.apply(tx, seatLifecycle, action, {
      ...change,
      where: { showId, seat: seats, ...change.where },
      set: to === 'available' ? { holdId: null, ...change.set } : change.set,
    });
    // When only some moved, the hint's next read finds out which.
    if (moved === seats.length) tx.afterCommit.push(() => this.hints.ifKept(showId)?.note(seats, to));
    return moved;
  }

  /** Which of these seats are not available, and whose they are. It takes no lock: `move` has the last word. */
  async findTaken(sql: Sql, showId: string, seats: number[]): Promise<TakenSeat[]> {
    return seats.length === 0 ? [] : sql.rows<TakenSeat>(TAKEN_SEATS, [showId, seats]);
  }

  /** Locks these seats, and returns those that a fan has or may have. */
  async lockInUse(tx: Transaction, showId: string, seats: number[]): Promise<number[]> {
    if (seats.length === 0) return [];
    const sql = 'SELECT seat, status FROM seat WHERE showId = ? AND seat IN (?) FOR UPDATE';
    const rows = await tx.rows<{ seat: number; status: SeatStatus }>(sql, [showId, seats]);
    return rows.filter(({ status }) => ['held', 'sold', 'quarantined'].includes(status)).map(({ seat }) => seat);
  }

  /** Adds those of these seats that have no row yet. */
  async create(tx: Transaction, showId: string, seats: number[]): Promise<void> {
    for (const batch of inBatches(seats, ROWS_AN_INSERT)) {
      const rows = batch.map((seat) => [showId, seat]);
      await tx.run('INSERT IGNORE INTO seat (showId, seat) VALUES ?', [rows]);
    }
  }
}
