import { checkMoney } from './check-money';
import { checkHold, checkShow } from './check-seats';
import { checkServed, checkTickets } from './check-tickets';
import type { Facts } from './facts';
import type { Finding } from './findings';

export type SubjectKind = 'shows' | 'holds' | 'orders';

/** A show, hold or order, with what was found wrong with it. */
export interface Subject {
  id: string;
  findings: Finding[];
}

/** Checks every subject of a kind, or only one. */
export type Check = (only?: string) => AsyncGenerator<Subject>;

/** In the order in which to run them: the orders' check needs to know which shows were cancelled. */
export function checksOver(facts: Facts): Record<SubjectKind, Check> {
  const cancelledShows = new Set<string>();
  return {
    async *shows(only) {
      for await (const show of facts.shows(only)) {
        if (show.cancelled) cancelledShows.add(show.id);
        yield { id: show.id, findings: await checkShow(show, facts.seats(show.id)) };
      }
    },
    async *holds(only) {
      for await (const hold of facts.holds(only)) yield { id: hold.id, findings: checkHold(hold, Date.now()) };
    },
    async *orders(only) {
      for await (const purchase of facts.purchases(only)) {
        // The show may have been cancelled since the audit began.
        if (only && purchase.order?.status === 'unfulfilled') {
          for await (const show of facts.shows(purchase.order.showId)) if (show.cancelled) cancelledShows.add(show.id);
        }
        const findings = [...checkMoney(purchase), ...checkTickets(purchase), ...checkServed(purchase, cancelledShows)];
        yield { id: purchase.orderId, findings };
      }
    },
  };
}
