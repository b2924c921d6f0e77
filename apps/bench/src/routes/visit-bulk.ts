import { hoursFromNow } from '@frontrow/cli';
import type { ReplyOf, Route } from '@frontrow/contracts';
import { publicRoutes } from '@frontrow/contracts/catalogue';
import { exportRoutesOf, type ExportJob } from '@frontrow/contracts/exports';
import * as match from '@frontrow/contracts/match';
import * as order from '@frontrow/contracts/order';
import * as payment from '@frontrow/contracts/payment';
import * as ticket from '@frontrow/contracts/ticket';
import * as venue from '@frontrow/contracts/venue';
import { eventually } from '@frontrow/e2e/support/eventually';
import { createDraftShow, createShowOnSale } from '@frontrow/e2e/support/shows';
import { STADIUM_SEATS, stadiumLayout } from '@frontrow/e2e/support/stadium';
import type { History } from '../runner/history';
import type { Costs } from './costs';
import type { Tour, Visit } from './tour';
import type { Uploads } from './uploads';

const MOST_CODES = 50_000;
const EXPORT_DEADLINE_MS = 600_000;

function nameOf({ method, path }: Route): string {
  return publicRoutes.find((route) => route.method === method && route.path === path)?.name ?? path;
}

/** Work in proportion to what the caller hands in or asks out, once each. */
export class BulkVisits {
  constructor(
    private readonly tour: Tour,
    private readonly costs: Costs,
    private readonly history: History,
  ) {}

  /** Imports a venue, a season and a guest list at this share of the full size. */
  async setUp(share: number, uploads: Uploads): Promise<void> {
    const { known, arena } = this.tour;
    const seats = Math.round(share * STADIUM_SEATS);
    const layout = stadiumLayout(seats);
    const { show } = await createShowOnSale(arena, { plan: layout });
    const { id: showId, saleId, planId, tournamentId, prices, doorsAt, endsAt } = show;
    Object.assign(known, { showId, saleId, tournamentId, prices, doorsAt, endsAt, layout });
    Object.assign(known, { timeZone: 'Asia/Shanghai', tierId: prices[0]?.tierId, color: '#336699' });

    const body = { name: 'Guests', seats: Array.from({ length: seats }, (_, seat) => seat) };
    await eventually(() => arena.admin.expect(ticket.readSeatStates, { params: { showId } }));
    known.allotmentId = (await this.visit(ticket.blockSeats, { body })).id;
    for (const route of [order.previewGuestList, order.importGuestList])
      await this.visit(route, { body: uploads.guests });
    await this.visit(ticket.releaseSeats);
    await this.issueCodes(show, share * MOST_CODES);

    await this.tour.make('venueId', venue.createVenue);
    await this.visit(venue.previewPlan, { body: uploads.plan });
    known.planId = (await this.visit(venue.importPlan, { body: uploads.plan })).id;
    await this.visit(venue.reimportPlan, { body: uploads.plan });
    await this.visit(venue.createPlan);
    known.planId = planId;
    await this.visit(venue.readPlan);
    const { version } = await this.visit(venue.savePlan);
    await this.visit(venue.changePlanTier, { body: { version } });
    known.layoutHash = (await this.visit(match.previewShowPlan)).layoutHash;
    await this.visit(match.changeShowPlan);
    await this.measure('createShow, until it has its seats', async () =>
      this.history.untilSeated((await this.tour.expect(match.createShow)).id),
    );
    await this.importSeason(uploads);
  }

  private async issueCodes({ sale }: match.ShowSetup, count: number): Promise<void> {
    const name = { zh: '预售', en: 'Presale' };
    const presales = [{ name, opensAt: hoursFromNow(-3), closesAt: hoursFromNow(-2), level: null, byCode: true }];
    const { opensAt, closesAt } = sale ?? {};
    const showIds = [String(this.tour.known.showId)];
    const changed = await this.tour.expect(match.changeSale, { body: { opensAt, closesAt, showIds, presales } });
    this.tour.known.presaleId = changed.presales[0]?.id;
    await eventually(() => this.tour.expect(ticket.readPresaleCodes));
    await this.visit(ticket.generatePresaleCodes, { body: { count } });
    await this.visit(ticket.exportPresaleCodes);
  }

  /** In a small hall, since every match gets a show. */
  private async importSeason(uploads: Uploads): Promise<void> {
    const { planId, prices } = (await createDraftShow(this.tour.arena)).show;
    Object.assign(this.tour.known, { planId, prices });
    await this.tour.make('templateId', match.createTemplate);
    for (const shortName of uploads.teams) {
      await this.tour.expect(match.createTeam, { body: { shortName, name: { zh: shortName, en: shortName } } });
    }
    for (const route of [match.previewSchedule, match.importSchedule])
      await this.visit(route, { body: uploads.schedule });
  }

  /** The exports of a show, and the journal of all that was sold. */
  async takeOut(showId: string, month: string): Promise<void> {
    Object.assign(this.tour.known, { showId, month });
    const ofShow = [order.exportOrders, order.exportAttendees, order.exportUnmaskedAttendees, ticket.exportScans];
    for (const route of [...ofShow, payment.exportJournal]) {
      await this.measure(`${nameOf(route)}, until it is downloaded`, async () =>
        this.download(await this.tour.expect(route, { body: { format: 'csv' } })),
      );
    }
  }

  private async download({ app, id: exportId }: ExportJob): Promise<void> {
    const { read, download } = exportRoutesOf(app);
    const { problem } = await eventually(async () => {
      const job = await this.tour.expect(read, { params: { exportId } });
      if (job.state !== 'ready' && !job.problem) throw new Error('The export is not finished.');
      return job;
    }, EXPORT_DEADLINE_MS);
    if (problem) throw new Error(`An export failed: ${problem}`);
    await this.tour.expect(download, { params: { exportId } });
  }

  private visit<R extends Route>(route: R, given?: Visit<R>): Promise<ReplyOf<R>> {
    return this.measure(nameOf(route), () => this.tour.expect(route, given));
  }

  private measure<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.costs.measure(this.tour.arena, name, work);
  }
}
