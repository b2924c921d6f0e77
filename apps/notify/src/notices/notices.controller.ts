import type { Page } from '@frontrow/contracts';
import { countUnreadNotices, listNotices, markNoticesRead, type Notice, type Unread } from '@frontrow/contracts/notify';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { FanInbox } from './fan-inbox';

@Controller()
export class NoticesController {
  constructor(private readonly inbox: FanInbox) {}

  @Serve(listNotices)
  list({ caller, query }: Call<typeof listNotices>): Promise<Page<Notice>> {
    return this.inbox.list(caller.id, query);
  }

  @Serve(countUnreadNotices)
  countUnread({ caller }: Call<typeof countUnreadNotices>): Promise<Unread> {
    return this.inbox.countUnread(caller.id);
  }

  @Serve(markNoticesRead)
  markRead({ caller, body }: Call<typeof markNoticesRead>): Promise<undefined> {
    return this.inbox.markRead(caller.id, body.upTo);
  }
}
