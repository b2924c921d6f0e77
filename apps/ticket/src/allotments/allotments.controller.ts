import { ID_PATTERN, notFound, type Refusal } from '@frontrow/contracts';
import { blockSeats, cancelWave, countAllotted, listAllotments, releaseSeats } from '@frontrow/contracts/ticket';
import type { Allotment, AllotmentList, AllottedCounts } from '@frontrow/contracts/ticket';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';
import { Allotments } from './allotments';
import { BlockSeats } from './block-seats';
import { ReleaseSeats } from './release-seats';

@Controller()
export class AllotmentsController {
  constructor(
    private readonly allotments: Allotments,
    private readonly blocking: BlockSeats,
    private readonly releasing: ReleaseSeats,
    private readonly shows: ShowCopies,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(listAllotments)
  async list({ params }: Call<typeof listAllotments>): Promise<AllotmentList | Refusal> {
    return ID_PATTERN.test(params.showId) ? { items: await this.allotments.list(params.showId) } : notFound();
  }

  @Serve(blockSeats)
  async block(call: Call<typeof blockSeats>): Promise<Allotment | Refusal> {
    const copy = await this.shows.find(call.params.showId);
    return copy ? this.idempotency.once(call, (tx) => this.blocking.block(tx, copy, call.body)) : notFound();
  }

  @Serve(releaseSeats)
  release(call: Call<typeof releaseSeats>): Promise<Refusal | undefined> {
    return this.idempotency.once(call, (tx) => this.releasing.release(tx, call.params, call.body));
  }

  @Serve(cancelWave)
  async cancelWave({ params, query }: Call<typeof cancelWave>): Promise<undefined> {
    await this.releasing.cancelWave(params, new Date(query.releaseAt));
  }

  @Serve(countAllotted)
  async count({ query }: Call<typeof countAllotted>): Promise<AllottedCounts> {
    return { items: await this.allotments.count(query.showIds) };
  }
}
