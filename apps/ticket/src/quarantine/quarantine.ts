import type { Refusal } from '@frontrow/contracts';
import { seatStillContested, type Place, type QuarantinedSeat, type SeatInDoubt } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { readGauge, type Reading } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Registry } from 'prom-client';
import { Seats } from '../seats/seats';
import { ShowCopies } from '../shows/show-copies';

/** Keeps a seat whose owner is in doubt from being sold once more. Its tickets are left as they are. */
@Injectable()
export class Quarantine {
  constructor(
    private readonly database: Database,
    private readonly seats: Seats,
    private readonly shows: ShowCopies,
    registry: Registry,
  ) {
    readGauge(registry, { name: 'frontrow_quarantined_seats', help: 'Seats that wait for a person' }, () =>
      database.rows<Reading>('SELECT COUNT(*) AS value FROM quarantine'),
    );
  }

  async impose({ showId, seat }: SeatInDoubt): Promise<Place> {
    const copy = await this.shows.get(showId);
    await this.database.transaction(async (tx) => {
      if (!(await this.seats.move(tx, showId, 'quarantine', [seat]))) return;
      await tx.run('REPLACE INTO quarantine VALUES (?)', [[showId, seat, new Date()]]);
    });
    return copy.placeOf(seat);
  }

  async list(after: SeatInDoubt, take: number): Promise<QuarantinedSeat[]> {
    const rows = await this.database.rows<SeatInDoubt & { since: Date }>(
      'SELECT * FROM quarantine WHERE (showId, seat) > (?, ?) ORDER BY showId, seat LIMIT ?',
      [after.showId, after.seat, take],
    );
    return Promise.all(
      rows.map(async ({ showId, seat, since }) => {
        const copy = await this.shows.get(showId);
        return { showId, showTitle: copy.show.title, place: copy.placeOf(seat), since: since.toISOString() };
      }),
    );
  }

  /** Where the seat goes is read from its tickets and holds, so a release can never sell it twice. */
  release({ showId, seat }: SeatInDoubt): Promise<Refusal | undefined> {
    return this.database.transaction(async (tx) => {
      const holds = await tx.rows<{ holdId: string }>(
        `SELECT id AS holdId FROM hold
         WHERE status IN ('open', 'attached') AND showId = ? AND JSON_CONTAINS(seats, ?) FOR UPDATE`,
        [showId, String(seat)],
      );
      const sales = await tx.rows<{ holdId: string }>(
        "SELECT holdId FROM line WHERE liveShowId = ? AND seat = ? AND status = 'issued' FOR UPDATE",
        [showId, seat],
      );
      const [owner, rival] = [...sales, ...holds];
      if (rival) return seatStillContested();
      const action = sales[0] ? 'returnToTicket' : owner ? 'returnToHold' : 'returnToSale';
      await this.seats.move(tx, showId, action, [seat], { set: { holdId: owner?.holdId ?? null } });
      await tx.run('DELETE FROM quarantine WHERE showId = ? AND seat = ?', [showId, seat]);
      return undefined;
    });
  }
}
