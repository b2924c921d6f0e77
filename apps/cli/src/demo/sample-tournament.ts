import { readFile } from 'node:fs/promises';
import { createShow, createTeam, createTournament, listShowSetups, listTeams } from '@frontrow/contracts/match';
import { listTournaments, uploadImage, type ShowSetup } from '@frontrow/contracts/match';
import { createVenue, listPlans, listVenues, type Plan } from '@frontrow/contracts/venue';
import { PlanError } from '@frontrow/seat-map';
import type { Client } from '@frontrow/service';
import { readPlanFile } from '@frontrow/venue/plans/read-plan-file';
import { drawLogo, drawPoster } from './sample-art';
import { arenaFinal, exhibition, sampleTeams, sampleTournament, studioDay, type SampleShow } from './sample-shows';
import { addPlan, hoursFromNow, priceTiers, putOnSale } from './sample-steps';

const query = { limit: 5000 };

interface League {
  tournamentId: string;
  /** By short name. */
  teamIds: Record<string, string>;
}

/** For before any server starts, so that a broken plan costs no wait. */
export async function readSamplePlan(path: string): Promise<Buffer> {
  const file = await readFile(path);
  try {
    readPlanFile(file);
  } catch (error) {
    throw error instanceof PlanError ? new Error(`${path}: ${error.message}`) : error;
  }
  return file;
}

/**
 * Every step looks for its result first, so a second run, or one after a crash, adds only what is missing.
 * A show that is over, or nearly, gets a successor.
 */
export async function seedSampleTournament(
  admin: Client,
  { planFile }: { planFile?: Buffer } = {},
): Promise<ShowSetup[]> {
  const league = await ensureLeague(admin);
  const { items } = await admin.expect(listShowSetups, {
    query: { ...query, tournamentId: league.tournamentId, when: 'upcoming' },
  });
  const current = items.filter(
    ({ status, saleId, endsAt }) => status !== 'cancelled' && saleId && endsAt > hoursFromNow(1),
  );

  const shows = [];
  for (const sample of [studioDay(), arenaFinal(), ...(planFile ? [exhibition(planFile)] : [])]) {
    const plan = await ensurePlan(admin, sample);
    const show = current.find(({ planId, title }) => planId === plan.id && title.en === sample.title.en);
    shows.push(await putOnSale(admin, show ?? (await draftShow(admin, league, plan, sample))));
  }
  return shows;
}

export async function ensureLeague(admin: Client): Promise<League> {
  const tournament =
    (await admin.expect(listTournaments, { query })).items.find(({ name }) => name.en === sampleTournament.name.en) ??
    (await admin.expect(createTournament, { body: sampleTournament }));
  const { items: teams } = await admin.expect(listTeams, { query });
  const teamIds: League['teamIds'] = {};
  for (const [shortName, { name, ...crest }] of Object.entries(sampleTeams)) {
    const team =
      teams.find((each) => each.shortName.toUpperCase() === shortName) ??
      (await admin.expect(createTeam, { body: { name, shortName, logoUrl: await upload(admin, drawLogo(crest)) } }));
    teamIds[shortName] = team.id;
  }
  return { tournamentId: tournament.id, teamIds };
}

async function ensurePlan(admin: Client, { venue: body, planName, plan }: SampleShow): Promise<Plan> {
  const known = (await admin.expect(listPlans, { query })).items.find(({ name }) => name === planName);
  if (known) return known;
  const venue =
    (await admin.expect(listVenues, { query })).items.find(({ name }) => name.en === body.name.en) ??
    (await admin.expect(createVenue, { body }));
  return addPlan(admin, venue.id, planName, plan());
}

async function draftShow(
  admin: Client,
  { tournamentId, teamIds }: League,
  plan: Plan,
  sample: SampleShow,
): Promise<ShowSetup> {
  const afterDoors = (hours: number): string => sample.doors.plus({ hours }).toJSDate().toISOString();
  const endsAt = afterDoors(sample.hoursLong);
  return admin.expect(createShow, {
    body: {
      tournamentId,
      planId: plan.id,
      title: sample.title,
      description: sample.description,
      realName: sample.realName,
      posterUrl: await upload(admin, drawPoster(sample.crests)),
      doorsAt: afterDoors(0),
      endsAt,
      prices: priceTiers(plan, sample.pricesFen),
      newMatches: sample.matches.map(({ hoursAfterDoors, sides, ...match }) => ({
        ...match,
        startsAt: afterDoors(hoursAfterDoors),
        slots: sides.map((side) => (typeof side === 'string' ? { teamId: teamIds[side] } : { placeholder: side })),
      })),
      sale: { opensAt: hoursFromNow(-1), closesAt: endsAt, maxPerAccount: 4, waitingRoom: sample.waitingRoom },
    },
  });
}

async function upload(admin: Client, image: Buffer): Promise<string> {
  return (await admin.expect(uploadImage, { body: image })).url;
}
