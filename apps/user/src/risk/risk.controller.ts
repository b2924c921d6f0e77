import type { Page, Refusal } from '@frontrow/contracts';
import { addBlock, holdsLeftUnpaid, liftRestriction, reportMarks, searchRestrictions } from '@frontrow/contracts/user';
import type { Restriction, UnpaidHolds } from '@frontrow/contracts/user';
import { On, type Delivery } from '@frontrow/messaging';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { BlockList } from './block-list';
import { CoolOff } from './cool-off';
import { Restrictions } from './restrictions';

@Controller()
export class RiskController {
  constructor(
    private readonly blockList: BlockList,
    private readonly coolOff: CoolOff,
    private readonly restrictions: Restrictions,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(searchRestrictions)
  search({ body }: Call<typeof searchRestrictions>): Promise<Page<Restriction>> {
    return this.blockList.search(body);
  }

  @Serve(addBlock)
  block(call: Call<typeof addBlock>): Promise<Restriction | Refusal> {
    return this.idempotency.once(call, (tx) => this.blockList.block(tx, call.body));
  }

  @Serve(liftRestriction)
  lift({ params }: Call<typeof liftRestriction>): Promise<Refusal | undefined> {
    return this.restrictions.lift(params.restrictionId);
  }

  @Serve(reportMarks)
  async mark({ body }: Call<typeof reportMarks>): Promise<undefined> {
    await this.restrictions.mark(body.marks);
  }

  @On(holdsLeftUnpaid)
  countUnpaidHolds({ accountIds }: UnpaidHolds, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => this.coolOff.countUnpaid(tx, accountIds, new Date(delivery.message.createdAt)));
  }
}
