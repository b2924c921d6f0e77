import { notFound, type Page, type Refusal } from '@frontrow/contracts';
import {
  listBroadcasts,
  messageHolders,
  readAudience,
  type Audience,
  type Broadcast,
} from '@frontrow/contracts/notify';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';
import { Broadcasts } from './broadcasts';

@Controller()
export class BroadcastsController {
  constructor(
    private readonly broadcasts: Broadcasts,
    private readonly shows: ShowCopies,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(listBroadcasts)
  list({ params, query }: Call<typeof listBroadcasts>): Promise<Page<Broadcast>> {
    return this.broadcasts.list(params.showId, query);
  }

  @Serve(readAudience)
  audience({ params }: Call<typeof readAudience>): Promise<Audience> {
    return this.broadcasts.countAudience(params.showId);
  }

  @Serve(messageHolders)
  async message(call: Call<typeof messageHolders>): Promise<Refusal | undefined> {
    const show = await this.shows.find(call.params.showId);
    if (!show) return notFound();
    const zh = call.body.zh.trim();
    const params = { show: show.title, message: { zh, en: call.body.en.trim() || zh } };
    return this.idempotency.once(call, async (tx): Promise<undefined> => {
      await this.broadcasts.start(tx, show.id, 'holder', { kind: 'organiser_message', params });
    });
  }
}
