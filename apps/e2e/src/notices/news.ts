import type { DomainEvent } from '@frontrow/contracts';
import { readShow, showChanged, type Show } from '@frontrow/contracts/match';
import { listNotices } from '@frontrow/contracts/notify';
import { ticketsIssued, type OrderIssue } from '@frontrow/contracts/ticket';
import { Inbox } from '@frontrow/messaging';
import { newId } from '@frontrow/secrets';
import type { Client } from '@frontrow/service';
import { createShowOnSale } from '../support/shows';
import type { TestBox } from '../support/test-box';

/** Plays the other apps, so that `notify` can be given their events in any order and any number of times. */
export class News {
  constructor(
    private readonly box: TestBox,
    readonly model: Show,
  ) {}

  /** Its shows are copies of one that is really on sale. */
  static async start(box: TestBox): Promise<News> {
    const { show } = await createShowOnSale(box);
    return new News(box, await box.actors.anyone.expect(readShow, { params: { showId: show.id } }));
  }

  async tell(event: DomainEvent, copies: number = 1): Promise<void> {
    const message = { ...event, id: newId(), traceId: '', createdAt: new Date().toISOString() };
    const inbox = this.box.service('notify').get(Inbox);
    await Promise.all(Array.from({ length: copies }, () => inbox.receive(message)));
  }

  newShow(changes: Partial<Show> = {}): Promise<Show> {
    return this.changeShow({ ...this.model, id: newId(), doorsAt: '2037-03-01T10:00:00.000Z' }, changes);
  }

  async changeShow(before: Show, changes: Partial<Show>, copies?: number): Promise<Show> {
    const show = { ...before, version: before.version + 1, ...changes };
    await this.tell(showChanged.of(show.id, show), copies);
    return show;
  }

  async issue(show: Show, accountId: string, copies?: number): Promise<OrderIssue> {
    const issue = { orderId: newId(), accountId, showId: show.id, lineIds: [newId(), newId()] };
    await this.tell(ticketsIssued.of(issue.orderId, issue), copies);
    return issue;
  }
}

/** Oldest first. */
export async function kindsTold(fan: Client): Promise<string[]> {
  return (await fan.expect(listNotices)).items.map(({ kind }) => kind).reverse();
}
