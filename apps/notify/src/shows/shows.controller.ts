import { showChanged, type Show } from '@frontrow/contracts/match';
import { On, type Delivery } from '@frontrow/messaging';
import { Controller } from '@nestjs/common';
import { Broadcasts } from '../broadcasts/broadcasts';
import { GuestNews } from '../guests/guest-news';
import { Webhooks } from '../webhooks/webhooks';
import { ShowCopies } from './show-copies';
import { showNews } from './show-news';

@Controller()
export class ShowsController {
  constructor(
    private readonly copies: ShowCopies,
    private readonly broadcasts: Broadcasts,
    private readonly guests: GuestNews,
    private readonly webhooks: Webhooks,
  ) {}

  @On(showChanged)
  followShow(show: Show, delivery: Delivery): Promise<void> {
    return delivery.once(async (tx) => {
      const before = await this.copies.replace(tx, show);
      for (const { forHolders, forGuests } of before ? showNews(before, show) : []) {
        const broadcastId = await this.broadcasts.start(tx, show.id, 'holder', forHolders);
        if (forGuests) await this.guests.add(tx, broadcastId, show.id, forGuests);
      }
      if (show.status !== 'draft') await this.webhooks.publish(tx, delivery.message);
    });
  }
}
