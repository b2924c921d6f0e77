import type { FactsQuery, Page, ParamsOf, QueryOf, ReplyOf, Route } from '@frontrow/contracts';
import { listOrderFacts, type OrderFacts } from '@frontrow/contracts/order';
import { listMoneyFacts, type MoneyFacts } from '@frontrow/contracts/payment';
import { listHoldFacts, listIssueFacts, listSeatFacts, listShowFacts } from '@frontrow/contracts/ticket';
import type { HoldFacts, IssueFacts, SeatFacts, ShowFacts } from '@frontrow/contracts/ticket';

/** Calls the internal routes of any app, as an app's `Peers` does. */
export interface FactSource {
  expect<R extends Route>(
    route: R,
    input: { params?: ParamsOf<R>; query?: QueryOf<R>; deadlineMs?: number },
  ): Promise<ReplyOf<R>>;
}

/** What each of the three apps knows of one order. */
export interface Purchase {
  orderId: string;
  order?: OrderFacts;
  issue?: IssueFacts;
  money?: MoneyFacts;
}

const deadlineMs = 60_000;

/** Streams the apps' facts. `only` narrows a stream to one id. */
export class Facts {
  /** A page is small enough to take its app only a few milliseconds, so a sale can go on beside an audit. */
  constructor(
    private readonly source: FactSource,
    private readonly pageSize: number = 500,
  ) {}

  shows(only?: string): AsyncGenerator<ShowFacts> {
    return this.stream((query) => this.source.expect(listShowFacts, { query, deadlineMs }), { only, limit: 5 });
  }

  seats(showId: string): AsyncGenerator<SeatFacts> {
    return this.stream((query) => this.source.expect(listSeatFacts, { params: { showId }, query, deadlineMs }), {});
  }

  holds(only?: string): AsyncGenerator<HoldFacts> {
    return this.stream((query) => this.source.expect(listHoldFacts, { query, deadlineMs }), { only });
  }

  /** Merges three streams that are each in the order of the order's id. */
  async *purchases(only?: string): AsyncGenerator<Purchase> {
    const orders = this.stream((query) => this.source.expect(listOrderFacts, { query, deadlineMs }), { only });
    const issues = this.stream((query) => this.source.expect(listIssueFacts, { query, deadlineMs }), { only });
    const monies = this.stream((query) => this.source.expect(listMoneyFacts, { query, deadlineMs }), { only });
    let [order, issue, money] = await Promise.all([next(orders), next(issues), next(monies)]);
    for (;;) {
      const [orderId] = [order?.orderId, issue?.orderId, money?.orderId].sort();
      if (orderId === undefined) return;
      const purchase: Purchase = { orderId };
      if (order?.orderId === orderId) [purchase.order, order] = [order, await next(orders)];
      if (issue?.orderId === orderId) [purchase.issue, issue] = [issue, await next(issues)];
      if (money?.orderId === orderId) [purchase.money, money] = [money, await next(monies)];
      yield purchase;
    }
  }

  private async *stream<Item>(
    read: (query: FactsQuery) => Promise<Page<Item>>,
    query: FactsQuery,
  ): AsyncGenerator<Item> {
    const ask = (after?: string): Promise<Page<Item>> => read({ limit: this.pageSize, ...query, after });
    let coming: Promise<Page<Item>> | undefined = ask();
    while (coming) {
      const page: Page<Item> = await coming;
      // The next page is read while this one is checked. Its failure waits for its turn.
      coming = page.next === null ? undefined : ask(page.next);
      coming?.catch(() => undefined);
      yield* page.items;
    }
  }
}

async function next<Item>(stream: AsyncGenerator<Item>): Promise<Item | undefined> {
  const { done, value } = await stream.next();
  return done ? undefined : value;
}
