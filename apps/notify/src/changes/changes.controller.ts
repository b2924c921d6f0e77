import { documentReclaimed, receivedTicketVoided, type TicketWithdrawn } from '@frontrow/contracts/order';
import { lineChanged, ticketResent, type LineChanged, type TicketNews } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { On, type Delivery } from '@frontrow/messaging';
import { Controller } from '@nestjs/common';
import { Notices } from '../notices/notices';
import { Holders } from '../shows/holders';
import { ShowCopies } from '../shows/show-copies';

type Kind = `ticket_${'moved' | 'corrected' | 'resent' | 'given' | 'received' | 'withdrawn'}` | 'document_reclaimed';
type Tell = (accountId: string | null, kind: Kind) => Promise<void>;

@Controller()
export class ChangesController {
  constructor(
    private readonly notices: Notices,
    private readonly shows: ShowCopies,
    private readonly holders: Holders,
  ) {}

  @On(lineChanged)
  tellChanged(change: LineChanged, delivery: Delivery): Promise<void> {
    const { kind, showId, lineId, accountId, giverId } = change;
    return this.handle(change, delivery, async (tell, tx) => {
      if (kind !== 'transferred') return tell(accountId, `ticket_${kind}`);
      await tell(giverId, 'ticket_given');
      // The news of a later refund may have come first.
      const holder = await tx.row<{ accountId: string | null }>(
        'SELECT accountId FROM holder WHERE lineId = ? FOR UPDATE',
        [lineId],
      );
      if (holder?.accountId === null) return;
      await this.holders.reassign(tx, showId, [lineId], accountId);
      await tell(accountId, 'ticket_received');
    });
  }

  @On(ticketResent)
  tellAgain(news: TicketNews, delivery: Delivery): Promise<void> {
    return this.handle(news, delivery, (tell) => tell(news.accountId, 'ticket_resent'));
  }

  @On(documentReclaimed)
  tellReclaimed(news: TicketWithdrawn, delivery: Delivery): Promise<void> {
    return this.handle(news, delivery, (tell) => tell(news.accountId, 'document_reclaimed'));
  }

  @On(receivedTicketVoided)
  tellWithdrawn(news: TicketWithdrawn, delivery: Delivery): Promise<void> {
    return this.handle(news, delivery, (tell) => tell(news.accountId, 'ticket_withdrawn'));
  }

  private async handle(
    { orderId, showId }: Pick<TicketNews, 'orderId' | 'showId'>,
    delivery: Delivery,
    work: (tell: Tell, tx: Transaction) => Promise<void>,
  ): Promise<void> {
    const params = { orderId, show: (await this.shows.expect(showId)).title };
    await delivery.once((tx) => {
      const tell: Tell = async (accountId, kind) => {
        if (accountId) await this.notices.tell(tx, accountId, { kind, params });
      };
      return work(tell, tx);
    });
  }
}
