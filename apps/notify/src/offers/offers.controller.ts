import { seatsOffered, type SeatsOffered } from '@frontrow/contracts/ticket';
import { On, type Delivery } from '@frontrow/messaging';
import { Controller } from '@nestjs/common';
import { timeIn } from '../kinds/wording';
import { Notices } from '../notices/notices';
import { ShowCopies } from '../shows/show-copies';

@Controller()
export class OffersController {
  constructor(
    private readonly notices: Notices,
    private readonly shows: ShowCopies,
  ) {}

  @On(seatsOffered)
  async tellOffered({ accountId, showId, size, expiresAt }: SeatsOffered, delivery: Delivery): Promise<void> {
    const { title, timeZone } = await this.shows.expect(showId);
    const params = { showId, show: title, count: String(size), time: timeIn(timeZone, expiresAt) };
    await delivery.once((tx) =>
      this.notices.tell(tx, accountId, { kind: 'seats_offered', params }, { staleAt: new Date(expiresAt) }),
    );
  }
}
