import type { Show } from '@frontrow/contracts/match';
import { refundRequested, type RefundRequested } from '@frontrow/contracts/order';
import { refundSucceeded, type RefundSucceeded } from '@frontrow/contracts/payment';
import { issueRefused, ticketsIssued, type IssueRefusal, type OrderIssue } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { On, type Delivery } from '@frontrow/messaging';
import { Controller } from '@nestjs/common';
import { timeIn, yuan, type Content } from '../kinds/wording';
import { Notices } from '../notices/notices';
import { Holders } from '../shows/holders';
import { ShowCopies } from '../shows/show-copies';
import { Webhooks } from '../webhooks/webhooks';

@Controller()
export class PurchasesController {
  constructor(
    private readonly notices: Notices,
    private readonly shows: ShowCopies,
    private readonly holders: Holders,
    private readonly webhooks: Webhooks,
  ) {}

  @On(ticketsIssued)
  async tellIssued(issue: OrderIssue, delivery: Delivery): Promise<void> {
    const item = { ...issue, show: await this.shows.expect(issue.showId), message: delivery.message };
    await delivery.onceInGroup(item, async (tx, issues) => {
      const news = (await this.holders.add(tx, issues)).map(({ orderId, accountId, lineIds, show }) => {
        const time = timeIn(show.timeZone, show.doorsAt);
        const params = { orderId, show: show.title, count: String(lineIds.length), time };
        return { ...({ kind: 'tickets_issued', params } satisfies Content), accountIds: [accountId] };
      });
      await this.notices.tellEach(tx, news);
      await this.webhooks.publish(tx, ...issues.map(({ message }) => message));
    });
  }

  /** The fan hears of it with the refund, whose amount this event does not know. */
  @On(issueRefused)
  passOnRefusal(_refusal: IssueRefusal, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => this.webhooks.publish(tx, delivery.message));
  }

  @On(refundRequested)
  tellRefundOwed(request: RefundRequested, delivery: Delivery): Promise<void> {
    const { orderId, accountId, showId, reason, amountFen, lines } = request;
    return this.handle(showId, delivery, async (tx, { title }) => {
      // These refunds race the news of the cancellation, which must still reach their holders.
      if (reason === 'show_cancelled') return;
      await this.holders.reassign(
        tx,
        showId,
        lines.map(({ lineId }) => lineId),
        null,
      );
      if (reason !== 'not_issued' && reason !== 'duplicate_payment') return;
      await this.notices.tell(tx, accountId, {
        kind: reason,
        params: { orderId, show: title, amount: yuan(amountFen) },
      });
    });
  }

  @On(refundSucceeded)
  tellRefundMade({ orderId, accountId, showId, amountFen }: RefundSucceeded, delivery: Delivery): Promise<void> {
    return this.handle(showId, delivery, async (tx, { title }) => {
      if (amountFen === 0) return;
      const params = { orderId, show: title, amount: yuan(amountFen) };
      await this.notices.tell(tx, accountId, { kind: 'refund_made', params });
    });
  }

  private async handle(
    showId: string,
    delivery: Delivery,
    work: (tx: Transaction, show: Show) => Promise<void>,
  ): Promise<void> {
    const show = await this.shows.expect(showId);
    await delivery.once(async (tx) => {
      await work(tx, show);
      await this.webhooks.publish(tx, delivery.message);
    });
  }
}
