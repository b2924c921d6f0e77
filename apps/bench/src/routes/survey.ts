import { join } from 'node:path';
import type { ShowSetup } from '@frontrow/contracts/match';
import { signInFan } from '@frontrow/e2e/support/sign-in';
import { STADIUM_SEATS } from '@frontrow/e2e/support/stadium';
import { addDays, dayOf } from '@frontrow/payment/beijing-days';
import type { Arena } from '../runner/arena';
import type { History } from '../runner/history';
import type { Run } from '../runner/scenario';
import { timeCommands } from './commands';
import { Costs } from './costs';
import { Endings } from './endings';
import { Timings } from './timings';
import { Tour } from './tour';
import { makeUploads } from './uploads';
import { visitExports, visitFinance, visitNotices } from './visit-back-office';
import { BulkVisits } from './visit-bulk';
import { visitCatalogue } from './visit-catalogue';
import { visitLive } from './visit-live';
import { visitMishaps } from './visit-mishaps';
import { visitAccounts, visitStaff } from './visit-people';
import { SEATS_A_TOUR, visitSales, visitWaitingList } from './visit-sales';
import { visitTransfers } from './visit-support';
import { wideQueriesDuring } from './wide-queries';

export interface Findings {
  timings: Timings;
  wideQueries: string[];
  bulk: Costs;
  commands: Costs;
}

/** Times everything on an installation as it stands. Routes of a show are timed on the stadium. */
export class Survey {
  private tours = 0;

  constructor(
    private readonly run: Run,
    private readonly arena: Arena,
    private readonly history: History,
    private readonly stadium: ShowSetup,
  ) {}

  /** Bulk work is given this `share` of its full input, and exports the show `exportedId`. */
  async take(share: number, exportedId: string): Promise<Findings> {
    const { run, arena, history } = this;
    const [timings, bulk, commands] = [new Timings(), new Costs(), new Costs()];
    const wideQueries = await wideQueriesDuring(history.database, () =>
      history.withoutNightlyPass(async () => {
        await this.restart();
        // The first tour only warms the server up.
        for (let round = 0; round <= run.pairs; round++) await this.tour(round === 0 ? new Timings() : timings);
      }),
    );
    const slowest = timings.timed().map(({ name, p95Ms }) => `${name} ${Math.round(p95Ms)}`);
    console.error(`Slowest, in ms: ${slowest.slice(0, 12).join(', ')}\nWidest queries:\n${wideQueries.join('\n')}`);

    const uploads = makeUploads(share);
    const visits = new BulkVisits(new Tour(arena, new Timings(), arena.actors.fan(), {}), bulk, history);
    await visits.takeOut(exportedId, dayOf(new Date()).slice(0, 7));
    await visits.setUp(share, uploads);
    if (run.commands) await timeCommands(arena, join(run.dir, 'commands'), uploads, commands);
    return { timings, wideQueries, bulk, commands };
  }

  /** Comes last. Each show's costs go into the findings beside it. */
  async endShows(...shows: [showId: string, Findings][]): Promise<void> {
    const endings = shows.map(([showId, { bulk }]) => new Endings(this.arena, this.history, showId, bulk));
    for (const ending of endings) await ending.importFapiao();
    for (const ending of endings) await ending.eraseDocuments(() => this.restart());
    for (const ending of endings) await ending.cancel();
  }

  /** With Redis emptied, every job runs within ten seconds of the start, and so shows in the slow-query log. */
  private async restart(): Promise<void> {
    const { copies, redis } = this.arena;
    await Promise.all(copies.map((copy) => copy.stop()));
    await redis.restart();
    for (const copy of copies) await copy.start();
  }

  private async tour(timings: Timings): Promise<void> {
    const { arena, stadium: show } = this;
    const fan = await signInFan(arena);
    const day = dayOf(new Date());
    const dates = { day, from: addDays(day, -30), to: day, receivedOn: day, month: day.slice(0, 7) };
    const ids = { showId: show.id, saleId: show.saleId, tournamentId: show.tournamentId, matchId: show.matches[0]?.id };
    const known = { ...dates, ...ids, hash: show.layoutHash, accountId: fan.id, phone: fan.phone, app: 'order' };
    const tour = new Tour(arena, timings, fan, { ...known });
    for (const visit of [visitAccounts, visitStaff, visitCatalogue, visitNotices, visitExports]) await visit(tour);
    for (const visit of [visitWaitingList, visitTransfers]) await visit(tour);
    Object.assign(tour.known, known);
    await visitSales(tour, show, STADIUM_SEATS + this.tours++ * SEATS_A_TOUR);
    await visitFinance(tour);
    await visitMishaps(tour, this.history, show.id);
    await visitLive(tour);
    await tour.readTheRest();
  }
}
