import { notFound, type Refusal } from '@frontrow/contracts';
import { joinWaitingList, leaveWaitingList, readWaiting, readWaitingSummary } from '@frontrow/contracts/ticket';
import { readSecondRelease, setSecondRelease } from '@frontrow/contracts/ticket';
import type { SecondRelease, WaitingStanding, WaitingSummary } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';
import { SecondReleases } from './second-releases';
import { summariseWaiting } from './summarise-waiting';
import { WaitingList } from './waiting-list';

@Controller()
export class WaitingListController {
  constructor(
    private readonly list: WaitingList,
    private readonly releases: SecondReleases,
    private readonly shows: ShowCopies,
    private readonly database: Database,
  ) {}

  @Serve(readWaiting)
  read({ params, caller }: Call<typeof readWaiting>): Promise<WaitingStanding> {
    return this.list.standing(params.showId, caller.id);
  }

  @Serve(joinWaitingList)
  join({ params, caller, body }: Call<typeof joinWaitingList>): Promise<WaitingStanding | Refusal> {
    return this.list.join(params.showId, caller.id, body);
  }

  @Serve(leaveWaitingList)
  leave({ params, caller }: Call<typeof leaveWaitingList>): Promise<undefined> {
    return this.list.leave(params.showId, caller.id);
  }

  @Serve(readSecondRelease)
  readRelease({ params }: Call<typeof readSecondRelease>): Promise<SecondRelease | Refusal> {
    return this.releases.announced(params.showId);
  }

  @Serve(setSecondRelease)
  setRelease({ params, body }: Call<typeof setSecondRelease>): Promise<Refusal | undefined> {
    return this.releases.set(params.showId, body);
  }

  @Serve(readWaitingSummary)
  async summarise({ params: { showId } }: Call<typeof readWaitingSummary>): Promise<WaitingSummary | Refusal> {
    if (!(await this.shows.find(showId))) return notFound();
    return { ...(await summariseWaiting(this.database, showId)), ...(await this.releases.read(showId)) };
  }
}
