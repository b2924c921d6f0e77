import { notFound, type Refusal } from '@frontrow/contracts';
import { readSeatStates, type SeatStates } from '@frontrow/contracts/ticket';
import { ReadCache, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { SeatHints } from '../seats/seat-hints';
import { ShowCopies } from '../shows/show-copies';

/** Answers from the hint that a sale keeps fresh anyway, so watching adds no read of MySQL to it. */
@Controller()
export class DashboardController {
  private readonly cache = new ReadCache((showId) => this.encode(showId), { ttlMs: 1000, max: 50 });

  constructor(
    private readonly shows: ShowCopies,
    private readonly hints: SeatHints,
  ) {}

  @Serve(readSeatStates)
  read({ params }: Call<typeof readSeatStates>): Promise<SeatStates | Refusal> {
    return this.cache.get(params.showId);
  }

  private async encode(showId: string): Promise<SeatStates | Refusal> {
    const copy = await this.shows.find(showId);
    if (!copy) return notFound();
    const hint = this.hints.of(copy);
    await hint.keepFresh();
    const letters = Buffer.alloc(hint.seatCount);
    for (let seat = 0; seat < letters.length; seat++) letters[seat] = hint.statusOf(seat).charCodeAt(0);
    return { states: letters.toString('latin1') };
  }
}
