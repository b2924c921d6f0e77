import { changeShowPlan, previewShowPlan } from '@frontrow/contracts/match';
import { planChanged, venueChanged, type Plan, type Venue } from '@frontrow/contracts/venue';
import { On, type Delivery } from '@frontrow/messaging';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ChangePlan } from './change-plan';
import { FollowVenues } from './follow-venues';
import { PreviewPlan } from './preview-plan';

@Controller()
export class SeatingController {
  constructor(
    private readonly previewing: PreviewPlan,
    private readonly changing: ChangePlan,
    private readonly follow: FollowVenues,
  ) {}

  @Serve(previewShowPlan)
  preview({ params, query }: Call<typeof previewShowPlan>): Promise<Answer<typeof previewShowPlan>> {
    return this.previewing.run(params.showId, query.planId);
  }

  @Serve(changeShowPlan)
  change({ params, body }: Call<typeof changeShowPlan>): Promise<Answer<typeof changeShowPlan>> {
    return this.changing.run(params.showId, body);
  }

  @On(venueChanged)
  copyVenue(venue: Venue, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => this.follow.copyVenue(tx, venue));
  }

  @On(planChanged)
  noteLayout(plan: Plan, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => this.follow.noteLayout(tx, plan));
  }
}
