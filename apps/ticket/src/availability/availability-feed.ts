import { createHash } from 'node:crypto';
import type { Availability } from '@frontrow/contracts/ticket';
import { flippedSeats, flipSeat, noFreeSeats, type FreeSeats } from '@frontrow/seat-map';
import { Encoded, POLLED } from '@frontrow/service';
import type { SeatHint } from '../seats/seat-hint';

const NEW_VERSION_AFTER_MS = 200;
const VERSIONS_KEPT = 50;
/** A listed seat takes about this many characters, so past a point the whole bitmap is shorter. */
const CHARACTERS_A_SEAT = 6;

/**
 * What pollers of one show are sent, encoded once for all who ask the same thing.
 * A version is the hash of its bitmap, so it means the same on every instance with no counter to share.
 * An instance that has not seen a client's version answers with the whole bitmap.
 */
export class AvailabilityFeed {
  private readonly bitmaps = new Map<string, FreeSeats>();
  private readonly replies = new Map<FreeSeats | undefined, Encoded>();
  private latest = { version: '', free: 0, held: 0 };
  private bitmap: FreeSeats = noFreeSeats(0);
  private revision = -1;
  private madeAt = 0;

  constructor(private readonly hint: SeatHint) {}

  since(version: string = ''): Encoded {
    if (this.revision !== this.hint.revision && Date.now() - this.madeAt >= NEW_VERSION_AFTER_MS) this.advance();
    const before = this.bitmaps.get(version);
    let reply = this.replies.get(before);
    if (!reply) this.replies.set(before, (reply = Encoded.json(this.describe(before), POLLED)));
    return reply;
  }

  private describe(before: FreeSeats | undefined): Availability {
    const bitmap = Buffer.from(this.bitmap).toString('base64');
    const flipped = before && flippedSeats(before, this.bitmap);
    const isShorter = flipped && flipped.length * CHARACTERS_A_SEAT < bitmap.length;
    return isShorter ? { ...this.latest, flipped } : { ...this.latest, bitmap };
  }

  private advance(): void {
    const { hint } = this;
    const bitmap = noFreeSeats(hint.seatCount);
    let free = 0;
    let held = 0;
    for (let seat = 0; seat < hint.seatCount; seat++) {
      if (hint.isFree(seat)) {
        flipSeat(bitmap, seat);
        free++;
      } else if (hint.statusOf(seat) === 'held') held++;
    }
    const version = createHash('sha1').update(bitmap).digest('hex').slice(0, 16);
    this.latest = { version, free, held };
    this.bitmap = bitmap;
    this.revision = hint.revision;
    this.madeAt = Date.now();
    this.replies.clear();
    this.bitmaps.delete(version);
    this.bitmaps.set(version, bitmap);
    const [oldest = ''] = this.bitmaps.keys();
    if (this.bitmaps.size > VERSIONS_KEPT) this.bitmaps.delete(oldest);
  }
}
