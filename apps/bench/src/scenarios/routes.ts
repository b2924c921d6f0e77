import { join } from 'node:path';
import { openLiveSocket, openLiveStream } from '@frontrow/contracts/live';
import type { ShowSetup } from '@frontrow/contracts/match';
import { eventually } from '@frontrow/e2e/support/eventually';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import { signInFan } from '@frontrow/e2e/support/sign-in';
import { stadiumLayout } from '@frontrow/e2e/support/stadium';
import { Timings, type RouteTiming } from '../routes/timings';
import { Tour } from '../routes/tour';
import { visitExports, visitFinance, visitNotices } from '../routes/visit-back-office';
import { visitCatalogue } from '../routes/visit-catalogue';
import { visitAccounts, visitStaff } from '../routes/visit-people';
import { SEATS_A_TOUR, visitSales, visitWaitingList } from '../routes/visit-sales';
import { visitTransfers } from '../routes/visit-support';
import { prepareQueryLog, wideQueriesDuring } from '../routes/wide-queries';
import { frontrow, openArena, type Arena } from '../runner/arena';
import { History } from '../runner/history';
import type { Run, Scenario } from '../runner/scenario';

const ORDERS_A_SHOW = 5000;
/** So the default of ten seconds gives 200 shows and 1,000,000 orders. */
const SHOWS_PER_SECOND_ASKED = 20;
const LIMIT_MS = 100;
const DAY_MS = 86_400_000;
const BEIJING_MS = 8 * 3_600_000;

const beijingDay = (daysAgo: number): string =>
  new Date(Date.now() + BEIJING_MS - daysAgo * DAY_MS).toISOString().slice(0, 10);

async function takeTour(arena: Arena, timings: Timings, show: ShowSetup, round: number): Promise<void> {
  const fan = await signInFan(arena);
  const [day, from] = [beijingDay(0), beijingDay(30)];
  const dates = { day, from, to: day, receivedOn: day, month: day.slice(0, 7) };
  const ids = { showId: show.id, saleId: show.saleId, tournamentId: show.tournamentId, matchId: show.matches[0]?.id };
  const known = { ...dates, ...ids, hash: show.layoutHash, accountId: fan.id, phone: fan.phone, app: 'order' };
  const tour = new Tour(arena, timings, fan, { ...known });
  for (const visit of [visitAccounts, visitStaff, visitCatalogue, visitNotices, visitWaitingList, visitTransfers])
    await visit(tour);
  Object.assign(tour.known, known);
  await visitSales(tour, show, ORDERS_A_SHOW + round * SEATS_A_TOUR);
  await visitFinance(tour);
  await visitExports(tour);
  // These two never finish answering. `fanout` measures them.
  await tour.readTheRest([openLiveSocket, openLiveStream]);
}

/** Seconds for each command, which throws unless it succeeds. */
async function timeCommands(arena: Arena, backupFile: string): Promise<Record<string, number>> {
  const seconds: Record<string, number> = {};
  for (const [name = '', ...args] of [['migrate'], ['audit'], ['reconcile'], ['backup', backupFile]]) {
    const startedAt = performance.now();
    await frontrow(arena, name, ...args);
    seconds[name] = (performance.now() - startedAt) / 1000;
    console.error(`frontrow ${name}: ${seconds[name].toFixed(1)} s`);
  }
  return seconds;
}

function p95s(timings: RouteTiming[]): Record<string, number> {
  return Object.fromEntries(timings.map(({ name, p95Ms }) => [name, Math.round(p95Ms)]));
}

/** The medians, before and after, of the routes that took twice as long and at least 10 ms more. */
function slowed(small: RouteTiming[], large: RouteTiming[]): Record<string, number[]> {
  const pairs = large.map(({ name, medianMs }) => {
    return [name, [small.find((timing) => timing.name === name)?.medianMs ?? NaN, medianMs]] as [
      string,
      [number, number],
    ];
  });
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
    await prepareQueryLog(history.database);
    for (const copy of arena.copies) await copy.restart();
    const plan = stadiumLayout(ORDERS_A_SHOW + (run.pairs + 1) * SEATS_A_TOUR);
    const shows: ShowSetup[] = [];

    const timeAt = async (size: number): Promise<{ timings: Timings; commands: Record<string, number> }> => {
      const sold = shows.length;
      console.error(`Selling ${size} shows…`);
      while (shows.length < size) shows.push((await eventually(() => createShowOnSale(arena, { plan }))).show);
      await history.inBulk(async () => {
        for (const show of shows.slice(sold)) await history.sell(show, ORDERS_A_SHOW);
      });
      console.error('Timing…');
      const timings = new Timings();
      const wide = await wideQueriesDuring(history.database, async () => {
        // The first tour only warms the server up.
        for (let round = 0; round <= run.pairs; round++) {
          await takeTour(arena, round === 0 ? new Timings() : timings, shows.at(-1) as ShowSetup, round);
        }
      });
      console.error(`The widest queries:\n${wide.join('\n')}`);
      console.error(`Slowest: ${JSON.stringify(p95s(timings.timed().slice(0, 20)))}`, timings.untimed());
      return { timings, commands: run.commands ? await timeCommands(arena, join(run.dir, `backup-${size}`)) : {} };
    };
    const size = run.seconds * SHOWS_PER_SECOND_ASKED;
    const [small, large] = [await timeAt(size / 10), await timeAt(size)];

    const timed = large.timings.timed();
    const interactive = timed.filter(({ isInteractive }) => isInteractive);
    const ours = interactive[0]?.p95Ms ?? NaN;
    return {
      ours,
      reference: LIMIT_MS,
      ratio: LIMIT_MS / ours,
      ratioWithoutPasswords: LIMIT_MS / (interactive.find(({ hashesPassword }) => !hashesPassword)?.p95Ms ?? NaN),
      orders: size * ORDERS_A_SHOW,
      timed: timed.length,
      slowest: p95s(interactive.slice(0, 20)),
      slowedWithData: slowed(small.timings.timed(), timed),
      importsAndDownloads: p95s(timed.filter(({ isInteractive }) => !isInteractive)),
      untimed: large.timings.untimed(),
      commandSeconds: large.commands,
      commandSecondsAtATenth: small.commands,
    };
  },
};
