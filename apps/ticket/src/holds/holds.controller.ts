import type { Page, Refusal } from '@frontrow/contracts';
import { orderLapsed, type OrderHold } from '@frontrow/contracts/order';
import { dropHold, holdSeats, listHolds, PASS_HEADER, type Hold } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { On, type Delivery } from '@frontrow/messaging';
import { idempotencyKey, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { EndHolds } from './end-holds';
import { toHold, type HoldRow } from './hold-row';
import { HoldSeats } from './hold-seats';

@Controller()
export class HoldsController {
  constructor(
    private readonly holding: HoldSeats,
    private readonly ending: EndHolds,
    private readonly database: Database,
  ) {}

  @Serve(holdSeats)
  hold(call: Call<typeof holdSeats>): Promise<Hold | Refusal> {
    return this.holding.hold({
      accountId: call.caller.id,
      showId: call.params.showId,
      key: idempotencyKey(call),
      pass: call.headers[PASS_HEADER],
      request: call.body,
      origin: call,
    });
  }

  @Serve(listHolds)
  async list({ caller }: Call<typeof listHolds>): Promise<Page<Hold>> {
    const sql = 'SELECT * FROM hold WHERE accountId = ? AND liveShowId IS NOT NULL';
    return { items: (await this.database.rows<HoldRow>(sql, [caller.id])).map(toHold), next: null };
  }

  @Serve(dropHold)
  drop({ caller, params }: Call<typeof dropHold>): Promise<Refusal | undefined> {
    return this.ending.drop(caller.id, params.holdId);
  }

  @On(orderLapsed)
  releaseHold({ holdId }: OrderHold, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => this.ending.end(tx, 'release', [holdId]));
  }
}
