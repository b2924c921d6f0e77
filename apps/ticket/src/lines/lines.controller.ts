import type { Refusal } from '@frontrow/contracts';
import { orderPaid, type OrderPaid } from '@frontrow/contracts/order';
import { attachHold, type Quote } from '@frontrow/contracts/ticket';
import { On, type Delivery } from '@frontrow/messaging';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';
import { AttachHold } from './attach-hold';
import { IssueTickets } from './issue-tickets';

@Controller()
export class LinesController {
  constructor(
    private readonly attaching: AttachHold,
    private readonly issuing: IssueTickets,
    private readonly shows: ShowCopies,
  ) {}

  @Serve(attachHold)
  attach({ params, body }: Call<typeof attachHold>): Promise<Quote | Refusal> {
    return this.attaching.attach(params.holdId, body);
  }

  @On(orderPaid)
  async issueTickets(order: OrderPaid, delivery: Delivery): Promise<void> {
    const copy = await this.shows.get(order.showId);
    await delivery.onceInGroup({ order, copy }, (tx, paid) => this.issuing.issue(tx, paid));
  }
}
