import { readOrderMessages } from '@frontrow/contracts/notify';
import type { Moment, Moments } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import type { DispatchRow } from '../dispatches/dispatch-row';
import { noticeKinds } from '../kinds/kinds';
import type { StoredContent } from '../kinds/wording';

const MOST_READ = 500;

@Controller()
export class OrderMessagesController {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  @Serve(readOrderMessages)
  async read({ params: { accountId, orderId } }: Call<typeof readOrderMessages>): Promise<Moments> {
    const sql = 'SELECT * FROM dispatch WHERE accountId = ? ORDER BY id DESC LIMIT ?';
    const rows = await this.database.rows<DispatchRow>(sql, [accountId, MOST_READ]);
    const isAboutOrder = ({ sealedContent }: DispatchRow): boolean =>
      (JSON.parse(this.keyring.open(sealedContent)) as StoredContent).params.orderId === orderId;
    return { moments: rows.filter(isAboutOrder).map(toMoment) };
  }
}

function toMoment({ createdAt, kind, status }: DispatchRow): Moment {
  return { at: createdAt.toISOString(), kind: 'told', title: noticeKinds[kind].title, code: status };
}
