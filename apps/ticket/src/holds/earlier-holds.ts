import type { Hold } from '@frontrow/contracts/ticket';
import { Database, Grouper } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import type { SeatHint } from '../seats/seat-hint';
import { toHold, type HoldRow } from './hold-row';
import type { Wish } from './wish';

/** A retry gets its first answer even when a new request would be refused: after a pause, or once its pass has expired. */
@Injectable()
export class EarlierHolds {
  private readonly reads = new Grouper<string, HoldRow | undefined>(async (ids) => {
    const holds = await this.database.rows<HoldRow>('SELECT * FROM hold WHERE id IN (?)', [ids]);
    return ids.map((id) => holds.find((hold) => hold.id === id));
  });

  constructor(private readonly database: Database) {}

  async find(holdId: string, showId: string, hint: SeatHint, wish: Wish): Promise<Hold | undefined> {
    // A crowd that asks for free seats before the opening costs no read.
    if (wish.named.some((seat) => hint.isFree(seat))) return undefined;
    const hold = await this.reads.submit(holdId);
    return hold?.showId === showId && hold.wish === wish.fingerprint ? toHold(hold) : undefined;
  }
}
