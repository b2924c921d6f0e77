import { Database } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { ShowCopy } from '../shows/show-copy';
import { SeatHint, type SeatStatus, type TakenSeats } from './seat-hint';

/** A hint for each show that somebody is looking at. An idle show costs no reads. */
@Injectable()
export class SeatHints {
  private readonly hints = new LRUCache<string, SeatHint>({ max: 300 });

  constructor(private readonly database: Database) {}

  /** Await `keepFresh` before trusting it. */
  of({ id, layout }: ShowCopy): SeatHint {
    let hint = this.hints.get(id);
    if (hint?.seatCount !== layout.seats.x.length) {
      hint = new SeatHint(layout.seats.x.length, () => this.readTaken(id));
      this.hints.set(id, hint);
    }
    return hint;
  }

  ifKept(showId: string): SeatHint | undefined {
    return this.hints.peek(showId);
  }

  // A few strings rather than 60,000 rows, which the driver would take far longer to decode.
  private async readTaken(showId: string): Promise<TakenSeats> {
    const lists = await this.database.row<Record<string, string | null>>(
      `SELECT GROUP_CONCAT(IF(status = 'held', seat, NULL)) AS held,
              GROUP_CONCAT(IF(status = 'sold', seat, NULL)) AS sold,
              GROUP_CONCAT(IF(status = 'blocked', seat, NULL)) AS blocked,
              GROUP_CONCAT(IF(status = 'quarantined', seat, NULL)) AS quarantined,
              GROUP_CONCAT(IF(status = 'removed', seat, NULL)) AS removed
       FROM seat WHERE showId = ? AND status <> 'available'`,
      [showId],
    );
    const taken: TakenSeats = {};
    for (const [status, list] of Object.entries(lists ?? {})) {
      if (list) taken[status as SeatStatus] = JSON.parse(`[${list}]`) as number[];
    }
    return taken;
  }
}
