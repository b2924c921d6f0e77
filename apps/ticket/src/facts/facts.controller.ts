import type { Page } from '@frontrow/contracts';
import { listHoldFacts, listIssueFacts, listSeatFacts, listShowFacts } from '@frontrow/contracts/ticket';
import type { HoldFacts, IssueFacts, SeatFacts, ShowFacts } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Layouts } from '../shows/layouts';
import { readHoldFacts } from './read-hold-facts';
import { readIssueFacts } from './read-issue-facts';
import { readSeatFacts, readShowFacts } from './read-show-facts';

/** What the checkers of the promises need to know from this app. */
@Controller()
export class FactsController {
  constructor(
    private readonly database: Database,
    private readonly layouts: Layouts,
  ) {}

  @Serve(listIssueFacts)
  lines({ query }: Call<typeof listIssueFacts>): Promise<Page<IssueFacts>> {
    return readIssueFacts(this.database, query);
  }

  @Serve(listHoldFacts)
  holds({ query }: Call<typeof listHoldFacts>): Promise<Page<HoldFacts>> {
    return readHoldFacts(this.database, query);
  }

  @Serve(listShowFacts)
  shows({ query }: Call<typeof listShowFacts>): Promise<Page<ShowFacts>> {
    return readShowFacts(this.database, this.layouts, query);
  }

  @Serve(listSeatFacts)
  seats({ params, query }: Call<typeof listSeatFacts>): Promise<Page<SeatFacts>> {
    return readSeatFacts(this.database, params.showId, query);
  }
}
