import { notFound, type Refusal } from '@frontrow/contracts';
import { joinWaitingList, leaveWaitingList, readWaiting, readWaitingSummary } from '@frontrow/contracts/ticket';
import { readSecondRelease, setSecondRelease } from '@frontrow/contracts/ticket';
import type { SecondRelease, WaitingStanding, WaitingSummary } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { Defence, Serve, type Call } from '@frontrow/service';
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
    private readonly defence: Defence,
  ) {}

  @Serve(readWaiting)
  read({ params, caller }: Call<typeof readWaiting>): Promise<WaitingStanding> {
    return this.list.standing(params.showId, caller.id);
  }

  @Serve(joinWaitingList)
  async join(call: Call<typeof joinWaitingList>): Promise<WaitingStanding | Refusal> {
    const stopped = await this.defence.screen('join-waiting-list', call, { accountId: call.caller.id });
    return stopped ?? this.list.join(call.params.showId, call.caller.id, call.body);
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
