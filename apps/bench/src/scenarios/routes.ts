import type { ShowSetup } from '@frontrow/contracts/match';
import { eventually } from '@frontrow/e2e/support/eventually';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import { STADIUM_SEATS, stadiumLayout } from '@frontrow/e2e/support/stadium';
import type { Layout } from '@frontrow/seat-map';
import { Survey } from '../routes/survey';
import type { RouteTiming } from '../routes/timings';
import { SEATS_A_TOUR } from '../routes/visit-sales';
import { openArena } from '../runner/arena';
import { History } from '../runner/history';
import type { Run, Scenario } from '../runner/scenario';

/** So the default of ten seconds gives 200 shows and 1,000,000 orders. */
const SHOWS_PER_SECOND_ASKED = 20;
const ORDERS_A_SHOW = 5000;
const TENTH_SEATS = Math.round(STADIUM_SEATS / 10);
const LIMIT_MS = 100;

function p95s(timings: RouteTiming[]): Record<string, number> {
  return Object.fromEntries(timings.map(({ name, p95Ms }) => [name, Math.round(p95Ms)]));
}

/** The medians, before and after, of the routes that took twice as long and at least 10 ms more. */
function slowed(small: RouteTiming[], large: RouteTiming[]): Record<string, number[]> {
  const pairs = large.map(({ name, medianMs }): [string, [number, number]] => [
    name,
    [small.find((timing) => timing.name === name)?.medianMs ?? NaN, medianMs],
  ]);
  return Object.fromEntries(pairs.filter(([, [before, after]]) => after > Math.max(2 * before, before + 10)));
}

export const routes: Scenario = {
  name: 'routes',
  summary: 'Every route and command with 1,000,000 orders and with a tenth: 100 ms over the slowest p95',
  unit: 'ms at p95',
  target: 1,
  async measure(run: Run) {
    const arena = await openArena(run, { webhookNetworks: ['127.0.0.1/32'] });
    const history = await History.open(arena, run.lifetime);
    let shows = 0;
    const putOnSale = async (plan: Layout): Promise<ShowSetup> => {
      shows++;
      return (await eventually(() => createShowOnSale(arena, { plan }))).show;
    };
    // The stadium has a few seats more than are sold, for the tours to buy.
    const stadium = await putOnSale(stadiumLayout(STADIUM_SEATS + 2 * (run.pairs + 1) * SEATS_A_TOUR));
    const tenth = await putOnSale(stadiumLayout(TENTH_SEATS));
    const fillTo = async (size: number): Promise<void> => {
      const [startedAt, plan] = [performance.now(), stadiumLayout(ORDERS_A_SHOW)];
      console.error(`Selling ${size} shows…`);
      await history.inBulk(async () => {
        if (history.purchases === 0) {
          await history.sellTonight(stadium, STADIUM_SEATS);
          await history.sellTonight(tenth, TENTH_SEATS);
        }
        const unsold: ShowSetup[] = [];
        while (shows < size) unsold.push(await putOnSale(plan));
        for (const [index, show] of unsold.entries()) {
          const seats = Math.floor((size * ORDERS_A_SHOW - history.purchases) / (unsold.length - index));
          if (seats > 0) await history.sell(show, seats);
        }
      });
      console.error(`${history.purchases} orders, after ${Math.round((performance.now() - startedAt) / 1000)} s.`);
    };

    const survey = new Survey(run, arena, history, stadium);
    await fillTo((run.seconds * SHOWS_PER_SECOND_ASKED) / 10);
    const small = await survey.take(0.1, tenth.id);
    await fillTo(run.seconds * SHOWS_PER_SECOND_ASKED);
    const large = await survey.take(1, stadium.id);
    await survey.endShows([tenth.id, small], [stadium.id, large]);

    const timed = large.timings.timed();
    const ours = timed[0]?.p95Ms ?? NaN;
    return {
      ours,
      reference: LIMIT_MS,
      ratio: LIMIT_MS / ours,
      orders: history.purchases,
      timed: timed.length,
      untimed: large.timings.untimed(),
      slowest: p95s(timed.slice(0, 20)),
      slowestAtATenth: p95s(small.timings.timed().slice(0, 5)),
      slowedWithData: slowed(small.timings.timed(), timed),
      widestQueries: large.wideQueries.slice(0, 5),
      bulk: large.bulk.grownFrom(small.bulk),
      commands: large.commands.grownFrom(small.commands),
    };
  },
};
