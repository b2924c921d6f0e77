import { listShows, readShow, readTime, type ServerTime } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { PublicShows } from './public-shows';

@Controller()
export class ScheduleController {
  constructor(private readonly shows: PublicShows) {}

  @Serve(listShows)
  list({ query }: Call<typeof listShows>): Promise<Answer<typeof listShows>> {
    return this.shows.list(query);
  }

  @Serve(readShow)
  read({ params }: Call<typeof readShow>): Promise<Answer<typeof readShow>> {
    return this.shows.read(params.showId);
  }

  @Serve(readTime)
  time(): ServerTime {
    return { now: new Date().toISOString() };
  }
}
