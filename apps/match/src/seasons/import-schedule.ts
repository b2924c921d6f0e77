import { invalidInput, notFound, Refusal } from '@frontrow/contracts';
import { scheduleHasErrors, scheduleUnreadable } from '@frontrow/contracts/match';
import type { ScheduledShow, ScheduleReport, Team, TemplateInput } from '@frontrow/contracts/match';
import { Database, type Sql, type Transaction } from '@frontrow/database';
import { SheetError } from '@frontrow/sheets';
import { Injectable } from '@nestjs/common';
import { In, MoreThan, Not } from 'typeorm';
import { Catalogue, type CreatingCall } from '../catalogue/catalogue';
import { toMatches, UNDECIDED } from '../matches/describe-matches';
import { insertMatches } from '../matches/match-columns';
import { MatchRow } from '../matches/match.entity';
import { AnnounceShows } from '../shows/announce-shows';
import { insertShow } from '../shows/create-show';
import { Plans, type Seating } from '../shows/plans';
import { ShowRow } from '../shows/show.entity';
import { TeamRow } from '../teams/team.entity';
import { TemplateRow } from '../templates/template.entity';
import { TournamentRow } from '../tournaments/tournament.entity';
import { arrangeShows } from './arrange-shows';
import { readSchedule, type Schedule } from './read-schedule';
import { recogniseMatches, type RecognisedRow } from './recognise-matches';

export interface ScheduleUpload {
  tournamentId: string;
  templateId: string;
  file: Buffer;
}

interface Season extends Schedule {
  tournament: TournamentRow;
  template: TemplateInput;
  seating: Seating;
  teams: Team[];
}

/** What the season lacks of a schedule. */
interface Additions {
  rows: RecognisedRow[];
  shows: ScheduledShow[];
}

@Injectable()
export class ImportSchedule {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly plans: Plans,
    private readonly announce: AnnounceShows,
  ) {}

  async preview(upload: ScheduleUpload): Promise<ScheduleReport | Refusal> {
    const season = await this.read(upload);
    return season instanceof Refusal ? season : toReport(season, await findAdditions(this.database, season));
  }

  async run(call: CreatingCall, upload: ScheduleUpload): Promise<ScheduleReport | Refusal> {
    const season = await this.read(upload);
    if (season instanceof Refusal) return season;
    const [error] = season.errors;
    if (error) return scheduleHasErrors({ detail: `Row ${error.row}: ${error.message}` });
    return this.catalogue.create(call, async (tx) => {
      const additions = await findAdditions(tx, season);
      return (await this.add(tx, season, additions)) ?? toReport(season, additions);
    });
  }

  private async read({ tournamentId, templateId, file }: ScheduleUpload): Promise<Season | Refusal> {
    const { manager } = this.database;
    const tournament = await manager.findOneBy(TournamentRow, { id: tournamentId });
    if (!tournament) return notFound();
    const template = (await manager.findOneBy(TemplateRow, { id: templateId }))?.content;
    if (!template) return invalidInput({ detail: 'There is no such show template.' });
    const seating = await this.plans.seatingOf(template.planId);
    if (seating instanceof Refusal) return seating;
    const teams = await manager.find(TeamRow);
    try {
      return { tournament, template, seating, teams, ...(await readSchedule(file, seating.place.timeZone, teams)) };
    } catch (error) {
      if (error instanceof SheetError) return scheduleUnreadable({ detail: error.words, subjects: [error.code] });
      throw error;
    }
  }

  private async add(
    tx: Transaction,
    { tournament, template, seating }: Season,
    { rows, shows }: Additions,
  ): Promise<Refusal | undefined> {
    const newRows = rows.filter(({ match }) => !match);
    const inserted = await insertMatches(tx, tournament, newRows);
    if (inserted instanceof Refusal) return inserted;
    const matchIdOf = (row: RecognisedRow): string => row.match?.id ?? inserted[newRows.indexOf(row)]?.id ?? '';
    // The plan may have lost a tier since the template was saved. One that it has gained shows in the checklist.
    const prices = template.prices?.filter(({ tierId }) => seating.tiers.some(({ id }) => id === tierId));

    const showIds = [];
    for (const show of shows) {
      const matchIds = rows.filter(({ row }) => show.rows.includes(row)).map(matchIdOf);
      const id = await insertShow(tx, { ...template, ...show, tournamentId: tournament.id, matchIds, prices }, seating);
      if (id instanceof Refusal) return id;
      showIds.push(id);
    }
    await this.announce.where(tx, { id: In(showIds) });
    return undefined;
  }
}

async function findAdditions(sql: Sql, { tournament, template, seating, rows: given }: Season): Promise<Additions> {
  const { timeZone } = seating.place;
  const matches = await toMatches(sql, await sql.manager.findBy(MatchRow, { tournamentId: tournament.id }));
  const rows = recogniseMatches(given, matches, timeZone);
  const showless = rows
    .filter(({ match }) => !match || (match.showIds.length === 0 && match.status === 'scheduled'))
    .map((row) => ({ ...row, startsAt: row.match?.startsAt ?? row.startsAt }))
    .sort((a, b) => a.startsAt.localeCompare(b.startsAt));

  // A second show for a day that has one would sell its seats twice.
  const booked = await sql.manager.find(ShowRow, {
    select: { id: true, doorsAt: true, endsAt: true },
    where: { planId: seating.planId, status: Not('cancelled'), endsAt: MoreThan(new Date()) },
  });
  const isWanted = ({ doorsAt, endsAt }: ScheduledShow): boolean =>
    new Date(endsAt) > new Date() &&
    (template.span === 'match' ||
      !booked.some((show) => show.doorsAt < new Date(endsAt) && show.endsAt > new Date(doorsAt)));
  return { rows, shows: arrangeShows(showless, template, timeZone).filter(isWanted) };
}

function toReport({ seating, teams, errors }: Season, { rows, shows }: Additions): ScheduleReport {
  const names = new Map(teams.map(({ id, name }) => [id, name]));
  const inNewShows = new Set(shows.flatMap((show) => show.rows));
  const matches = rows.map(({ row, outcome, stage, startsAt, bestOf, slots, match }) => ({
    row,
    outcome,
    stage,
    startsAt,
    bestOf,
    sides: slots.map(({ teamId = '', placeholder }) => placeholder ?? names.get(teamId) ?? UNDECIDED),
    withoutShow: !inNewShows.has(row) && !match?.showIds.length,
  }));
  return { timeZone: seating.place.timeZone, matches, shows, errors };
}
