import { notFound, type Refusal } from '@frontrow/contracts';
import { readAvailability } from '@frontrow/contracts/ticket';
import { Serve, type Call, type Encoded } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import type { SeatHint } from '../seats/seat-hint';
import { SeatHints } from '../seats/seat-hints';
import { ShowCopies } from '../shows/show-copies';
import { AvailabilityFeed } from './availability-feed';

@Controller()
export class AvailabilityController {
  private readonly feeds = new WeakMap<SeatHint, AvailabilityFeed>();

  constructor(
    private readonly shows: ShowCopies,
    private readonly hints: SeatHints,
  ) {}

  @Serve(readAvailability)
  async read({ params, query }: Call<typeof readAvailability>): Promise<Encoded | Refusal> {
    const copy = await this.shows.find(params.showId);
    if (!copy || copy.show.status === 'draft') return notFound();
    const hint = this.hints.of(copy);
    await hint.keepFresh();
    let feed = this.feeds.get(hint);
    if (!feed) this.feeds.set(hint, (feed = new AvailabilityFeed(hint)));
    return feed.since(query.since);
  }
}
