import type { Refusal } from '@frontrow/contracts';
import { showChanged, type Show } from '@frontrow/contracts/match';
import { setInventoryLayout } from '@frontrow/contracts/ticket';
import { On, type Delivery } from '@frontrow/messaging';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { FollowShow } from './follow-show';

@Controller()
export class ShowsController {
  constructor(private readonly follow: FollowShow) {}

  @On(showChanged)
  copyShow(show: Show, delivery: Delivery): Promise<void> {
    return this.follow.record(show, delivery);
  }

  @Serve(setInventoryLayout)
  changeLayout({ params, body }: Call<typeof setInventoryLayout>): Promise<Refusal | undefined> {
    return this.follow.changeLayout(params.showId, body.layoutHash);
  }
}
