import { randomBytes } from 'node:crypto';
import { addPlan, hoursFromNow, priceTiers, putOnSale } from '@frontrow/cli';
import { createShow, createTeam, createTournament } from '@frontrow/contracts/match';
import type { NewShow, SaleWindow, ShowSetup, Team } from '@frontrow/contracts/match';
import { createVenue, readLayout } from '@frontrow/contracts/venue';
import { addStraightBlock, addTier, addUnnumberedArea, emptyLayout, rectangle, type Layout } from '@frontrow/seat-map';
import type { Client } from '@frontrow/service';

export interface ShowOptions extends Partial<Pick<SaleWindow, 'maxPerAccount' | 'opensAt'>> {
  /** A file in pretix's format, or a layout. `smallLayout()` by default. */
  plan?: Buffer | Layout;
  /** In the order of the tiers; the last also prices any that are left. ¥580, ¥280 and ¥120 by default. */
  pricesFen?: number[];
  /** The single-seat rule is off unless this turns it on, so that a test may pick any seats. */
  show?: Partial<NewShow>;
  sale?: Partial<SaleWindow>;
}

export interface ShowFixture {
  show: ShowSetup;
  saleId: string;
  layout: Layout;
  teams: Team[];
}

/** Seats 0–19 are VIP and 20–99 Standard, in rows of ten. 100–149 are the unnumbered Standing area. */
export function smallLayout(): Layout {
  let layout = ['VIP', 'Standard', 'Standing'].reduce((sofar, name) => addTier(sofar, name), emptyLayout('Studio'));
  const [vip = '', standard = '', standing = ''] = layout.tiers.map(({ id }) => id);
  layout = addStraightBlock(layout, { name: 'A', tierId: vip, rows: 2, seatsPerRow: 10, at: { x: 500, y: 100 } });
  layout = addStraightBlock(layout, { name: 'B', tierId: standard, rows: 8, seatsPerRow: 10, at: { x: 500, y: 220 } });
  const outline = rectangle({ x: 370, y: 520 }, 260, 120);
  return addUnnumberedArea(layout, { name: 'Standing', tierId: standing, capacity: 50, outline });
}

/** A show of one match whose doors are open, with a published sale that is open and allows 4 seats an account. */
export async function createShowOnSale(box: { admin: Client }, options?: ShowOptions): Promise<ShowFixture> {
  const draft = await createDraftShow(box, options);
  return { ...draft, show: await putOnSale(box.admin, draft.show) };
}

/** Ready to publish, in a venue and a tournament of its own. */
export async function createDraftShow({ admin }: { admin: Client }, options: ShowOptions = {}): Promise<ShowFixture> {
  const { plan: source = smallLayout(), pricesFen = [58_000, 28_000, 12_000] } = options;
  const { maxPerAccount = 4, opensAt = hoursFromNow(-1) } = options;
  const venue = await admin.expect(createVenue, {
    body: {
      name: { zh: '星港演播厅', en: 'Starport Studio' },
      address: { zh: '上海市星港路 1 号', en: '1 Starport Road, Shanghai' },
      timeZone: 'Asia/Shanghai',
    },
  });
  const plan = await addPlan(admin, venue.id, 'Studio', source);
  const tournament = await admin.expect(createTournament, {
    body: { name: { zh: '春季赛', en: 'Spring Split' }, game: 'League of Legends' },
  });
  const teams = [await addTeam(admin, '新星', 'Nova'), await addTeam(admin, '潮汐', 'Tide')];
  const slots = teams.map(({ id }) => ({ teamId: id }));
  const doorsAt = options.show?.doorsAt ?? hoursFromNow(-0.5);
  const afterDoors = (hours: number): string => new Date(Date.parse(doorsAt) + hours * 3_600_000).toISOString();
  const endsAt = options.show?.endsAt ?? afterDoors(8);

  const show = await admin.expect(createShow, {
    body: {
      tournamentId: tournament.id,
      planId: plan.id,
      title: { zh: '新星 对 潮汐', en: 'Nova v Tide' },
      doorsAt,
      endsAt,
      prices: priceTiers(plan, pricesFen),
      newMatches: [{ stage: { zh: '常规赛', en: 'Regular season' }, startsAt: afterDoors(2), bestOf: 3, slots }],
      sale: { opensAt, closesAt: endsAt, maxPerAccount, ...options.sale },
      singleSeatRule: false,
      ...options.show,
    },
  });
  const layout = JSON.parse(String(await admin.expect(readLayout, { params: { hash: show.layoutHash } }))) as Layout;
  return { show, saleId: show.saleId ?? '', layout, teams };
}

function addTeam(admin: Client, zh: string, en: string): Promise<Team> {
  const shortName = en.toUpperCase() + randomBytes(4).toString('hex');
  return admin.expect(createTeam, { body: { name: { zh, en }, shortName } });
}
