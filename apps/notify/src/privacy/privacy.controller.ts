import { allItems } from '@frontrow/contracts';
import { readAccountNotices, type AccountNotices } from '@frontrow/contracts/notify';
import { accountDeleted, type AccountRef } from '@frontrow/contracts/user';
import { On, type Delivery } from '@frontrow/messaging';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { FanInbox } from '../notices/fan-inbox';

@Controller()
export class PrivacyController {
  constructor(private readonly inbox: FanInbox) {}

  @Serve(readAccountNotices)
  async notices({ params }: Call<typeof readAccountNotices>): Promise<AccountNotices> {
    return { notices: await allItems((query) => this.inbox.list(params.accountId, query)) };
  }

  @On(accountDeleted)
  forgetAccount({ accountId }: AccountRef, delivery: Delivery): Promise<void> {
    return delivery.once(async (tx) => {
      for (const table of ['notice', 'dispatch', 'sale_reminder']) {
        await tx.run('DELETE FROM ?? WHERE accountId = ?', [table, accountId]);
      }
    });
  }
}
