import { randomBytes } from 'node:crypto';
import { hoursFromNow } from '@frontrow/cli';
import * as match from '@frontrow/contracts/match';
import * as ticket from '@frontrow/contracts/ticket';
import * as user from '@frontrow/contracts/user';
import * as venue from '@frontrow/contracts/venue';
import { eventually } from '@frontrow/e2e/support/eventually';
import { smallLayout } from '@frontrow/e2e/support/shows';
import { pretixFile } from '@frontrow/e2e/venue/pretix-file';
import type { Tour } from './tour';

const ONE_PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const newName = (): string => randomBytes(5).toString('hex');

/** Sets a show up from nothing, runs its presale and its match, and calls it off. */
export async function visitCatalogue(tour: Tour): Promise<void> {
  const [opensAt, closesAt, doorsAt, startsAt, endsAt] = [2, 40, 48, 49, 54].map(hoursFromNow);
  Object.assign(tour.known, { opensAt, closesAt, doorsAt, startsAt, endsAt, timeZone: 'Asia/Shanghai', bestOf: 3 });
  await visitVenue(tour);
  await visitSeason(tour);
  await visitSale(tour);
  await visitMatch(tour);
  await tour.visit(match.postponeShow, { body: { doorsAt: hoursFromNow(96), freeRefundsUntil: hoursFromNow(72) } });
  await tour.walk(match.pauseSale, match.resumeSale, match.cancelShow);
}

async function visitVenue(tour: Tour): Promise<void> {
  const { known } = tour;
  const [layout, body] = [smallLayout(), pretixFile([[10, 10]])];
  await tour.make('venueId', venue.createVenue);
  await tour.visit(venue.previewPlan, { body });
  await tour.make('planId', venue.importPlan, { body });
  await tour.visit(venue.reimportPlan, { body });
  const prices = layout.tiers.map(({ id }) => ({ tierId: id, priceFen: 10_000 }));
  Object.assign(known, { layout, prices, tierId: prices[0]?.tierId, color: '#336699' });
  await tour.make('planId', venue.createPlan);
  const saved = await tour.visit(venue.savePlan);
  await tour.visit(venue.changePlanTier, { body: { version: saved?.version } });
  await tour.walk(venue.changeVenue, venue.readVenue, venue.readPlan);
  const image = await tour.visit(match.uploadImage, { body: ONE_PIXEL });
  await tour.visit(match.readImage, { params: { hash: image?.url.split('/').at(-1) } });
}

async function visitSeason(tour: Tour): Promise<void> {
  const { known } = tour;
  const teams = [newName(), newName()];
  const addTeam = (shortName: string): Promise<match.Team | undefined> =>
    tour.visit(match.createTeam, { body: { shortName, name: { zh: shortName, en: shortName } } });
  known.slots = (await Promise.all(teams.map(addTeam))).map((team) => ({ teamId: team?.id }));
  known.teamId = (await addTeam(newName()))?.id;
  await tour.visit(match.changeTeam, { body: { shortName: newName() } });
  await tour.make('tournamentId', match.createTournament);
  await tour.make('matchId', match.createMatch);
  await tour.walk(
    match.changeMatch,
    match.changeTournament,
    match.deleteMatch,
    match.deleteTournament,
    match.deleteTeam,
  );

  await tour.make('tournamentId', match.createTournament);
  await tour.make('templateId', match.createTemplate);
  const body = Buffer.from(`日期,时间,主队,客队,阶段,赛制\n2099-03-06,17:00,${teams.join()},第1周,BO3`);
  await tour.visit(match.previewSchedule, { body });
  await tour.visit(match.importSchedule, { body });
  await tour.make('showId', match.createShow);
  await tour.walk(match.changeTemplate, match.deleteTemplate, match.discardShow);
}

async function visitSale(tour: Tour): Promise<void> {
  const { known, arena } = tour;
  await tour.make('matchId', match.createMatch);
  const terms = { matchIds: [String(known.matchId)], prices: known.prices as match.TierPrice[] };
  await tour.make('showId', match.createShow, { body: terms });
  known.showIds = [known.showId];
  await tour.make('saleId', match.createSale);
  await tour.walk(match.changeShow, match.changeSale, match.deleteSale);

  const name = { zh: '预售', en: 'Presale' };
  const presales = [{ name, opensAt: hoursFromNow(-1), closesAt: hoursFromNow(1), level: null, byCode: true }];
  const sale = await tour.visit(match.createSale, { body: { presales, waitingRoom: true } });
  const presaleId = sale?.presales[0]?.id;
  Object.assign(known, { saleId: sale?.id, presaleId, phaseId: presaleId, code: newName(), mostUses: 10, count: 100 });
  await tour.walk(match.checkShows, match.publishShows, match.publishSale);
  await eventually(() => arena.admin.expect(ticket.readPresaleCodes, { params: known as never }));
  await tour.walk(ticket.generatePresaleCodes, ticket.addSharedCode, ticket.redeemPresaleCode, ticket.readEligibility);
  await tour.walk(ticket.readPresaleCodes, ticket.exportPresaleCodes, ticket.withdrawSharedCode, ticket.joinQueue);
  await tour.walk(ticket.readQueue, ticket.listOwnPlaces, ticket.readWaitingRoom, ticket.setAdmissionRate);
  await tour.visit(ticket.setSecondRelease);
  known.layoutHash = (await tour.visit(match.previewShowPlan))?.layoutHash;
  await tour.visit(match.changeShowPlan);
}

async function visitMatch(tour: Tour): Promise<void> {
  const { known } = tour;
  const started = await tour.visit(match.postScore, { body: { status: 'live' } });
  await tour.visit(match.scoreMatch, { body: { after: started?.events.at(-1)?.seq, team: 0 } });
  const key = await tour.visit(user.issueApiKey, { body: { scopes: ['scores'] } });
  await tour.visit(match.postCs2State, { body: Buffer.from(JSON.stringify({ auth: { token: key?.token } })) });
  await tour.visit(user.revokeApiKey, { params: { apiKeyId: key?.id } });
  await tour.visit(match.postPandaScore, { body: Buffer.from('[]') });
  await tour.make('lineId', match.addCommentary);
  await tour.make('commentId', match.sendComment);
  known.team = 0;
  await tour.walk(match.changeFeed, match.cheerTeam, match.muteAuthor, match.unmuteFan);
  await tour.walk(match.withdrawComment, match.withdrawCommentary);
}
