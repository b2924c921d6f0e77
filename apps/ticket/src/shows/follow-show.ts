import { unavailable, type Refusal } from '@frontrow/contracts';
import type { Show } from '@frontrow/contracts/match';
import { seatsInUse } from '@frontrow/contracts/ticket';
import { Database, type Transaction } from '@frontrow/database';
import type { Delivery } from '@frontrow/messaging';
import { compareLayouts, emptyLayout, hasFlag, SeatFlag, type Layout } from '@frontrow/seat-map';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { SaleCopies } from '../admission/sale-copies';
import { Capacity } from '../allotments/capacity';
import { Seats } from '../seats/seats';
import { Layouts } from './layouts';
import { ShowCopies } from './show-copies';

/** Keeps the copy of a show, and its seat rows, in step with `match`. */
@Injectable()
export class FollowShow {
  constructor(
    private readonly database: Database,
    private readonly copies: ShowCopies,
    private readonly sales: SaleCopies,
    private readonly layouts: Layouts,
    private readonly seats: Seats,
    private readonly capacity: Capacity,
    private readonly keyring: Keyring,
  ) {}

  /** Only a show's first news sets its layout. After that it changes through `changeLayout`, which can refuse. */
  async record(show: Show, delivery: Delivery): Promise<void> {
    const layout = await this.layouts.get(show.layoutHash);
    const snapshot = JSON.stringify(show);
    const cap = show.sale?.maxPerAccount ?? 0;
    const saleId = show.sale?.id ?? null;
    await delivery.once(async (tx) => {
      const row = [show.id, show.version, snapshot, show.layoutHash, this.keyring.currentId, cap, saleId];
      const isNew = await tx.run('INSERT IGNORE INTO show_copy VALUES (?)', [row]);
      if (isNew) return this.fitSeats(tx, show.id, emptyLayout(''), layout);
      await tx.run('UPDATE show_copy SET highestCap = GREATEST(highestCap, ?) WHERE id = ?', [cap, show.id]);
      const sql = 'UPDATE show_copy SET version = ?, snapshot = ?, saleId = ? WHERE id = ? AND version < ?';
      await tx.run(sql, [show.version, snapshot, saleId, show.id, show.version]);
      return this.capacity.withholdSurplus(tx, show.id);
    });
    this.copies.forget(show.id);
    if (saleId) this.sales.forget(saleId);
  }

  async changeLayout(showId: string, layoutHash: string): Promise<Refusal | undefined> {
    this.copies.forget(showId);
    const [copy, next] = await Promise.all([this.copies.find(showId), this.layouts.get(layoutHash)]);
    if (!copy) return unavailable({ detail: 'The show is still being set up.' });
    const refusal = await this.database.transaction(async (tx) => {
      const sql = 'UPDATE show_copy SET layoutHash = ? WHERE id = ? AND layoutHash = ?';
      if (!(await tx.run(sql, [layoutHash, showId, copy.show.layoutHash]))) return unavailable();
      return this.fitSeats(tx, showId, copy.layout, next);
    });
    this.copies.forget(showId);
    return refusal;
  }

  private async fitSeats(tx: Transaction, showId: string, before: Layout, after: Layout): Promise<Refusal | undefined> {
    const { added, removed, relabelled } = compareLayouts(before, after);
    const inUse = await this.seats.lockInUse(tx, showId, [...removed, ...relabelled]);
    if (inUse.length > 0) return seatsInUse({ seats: inUse });
    // A seat that left the plan before the show began needs a row too, or the hint would count it as free.
    const gaps = [...after.seats.x.keys()].filter((seat) => hasFlag(after, seat, SeatFlag.removed));
    await this.seats.create(tx, showId, gaps);
    await this.seats.move(tx, showId, 'remove', [...new Set([...removed, ...gaps])]);
    await this.seats.move(tx, showId, 'restore', added);
    await this.seats.create(tx, showId, added);
    if (removed.length > 0)
      await tx.run('DELETE FROM allotted_seat WHERE showId = ? AND seat IN (?)', [showId, removed]);
    await this.capacity.withholdSurplus(tx, showId);
    return undefined;
  }
}
