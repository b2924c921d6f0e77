import { guestsInvited, readInvitations, type GuestsInvited } from '@frontrow/contracts/ticket';
import { On, type Delivery } from '@frontrow/messaging';
import { Peers } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { timeIn, type Content } from '../kinds/wording';
import { Notices } from '../notices/notices';
import { ShowCopies } from '../shows/show-copies';

@Controller()
export class GuestsController {
  constructor(
    private readonly notices: Notices,
    private readonly shows: ShowCopies,
    private readonly peers: Peers,
  ) {}

  @On(guestsInvited)
  async sendLinks({ showId, lineIds, language }: GuestsInvited, delivery: Delivery): Promise<void> {
    const { title, timeZone, doorsAt } = await this.shows.expect(showId);
    const { items } = await this.peers.expect(readInvitations, { body: { lineIds } });
    const about = { show: title, time: timeIn(timeZone, doorsAt) };
    await delivery.once(async (tx) => {
      for (const { phone, token } of items) {
        // A whole token is longer than a template's parameter may be.
        const half = token.length / 2;
        const params = { ...about, head: token.slice(0, half), tail: token.slice(half) };
        await this.notices.tellGuests(tx, [{ phone, language }], { kind: 'guest_ticket', params } satisfies Content);
      }
    });
  }
}
