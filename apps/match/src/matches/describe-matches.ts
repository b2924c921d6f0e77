import type { Words } from '@frontrow/contracts';
import type { Match, ShowMatch, Slot } from '@frontrow/contracts/match';
import type { Sql } from '@frontrow/database';
import { In } from 'typeorm';
import { TeamRow } from '../teams/team.entity';
import type { MatchRow } from './match.entity';

export const UNDECIDED: Words = { zh: '待定', en: 'To be decided' };

/** Matches as they are announced: with the names and logos of their teams. */
export async function toShowMatches(sql: Sql, rows: MatchRow[]): Promise<ShowMatch[]> {
  const teamIds = rows.flatMap(({ teamAId, teamBId }) => [teamAId, teamBId]).filter((id) => id !== null);
  const teams = new Map((await sql.manager.findBy(TeamRow, { id: In(teamIds) })).map((team) => [team.id, team]));
  const slot = (teamId: string | null, placeholder: Words | null): Slot => {
    const team = teams.get(teamId ?? '');
    return { teamId, name: team?.name ?? placeholder ?? UNDECIDED, logoUrl: team?.logoUrl ?? null };
  };
  return rows.map(({ id, stage, startsAt, bestOf, teamAId, teamBId, placeholderA, placeholderB }) => ({
    id,
    stage,
    startsAt: startsAt.toISOString(),
    bestOf,
    slots: [slot(teamAId, placeholderA), slot(teamBId, placeholderB)],
  }));
}

export async function toMatches(sql: Sql, rows: MatchRow[]): Promise<Match[]> {
  const announced = await toShowMatches(sql, rows);
  const showIds = await showIdsOf(sql, rows);
  return rows.flatMap(({ id, tournamentId, game, status }, index) => {
    const match = announced[index];
    return match ? [{ ...match, tournamentId, game, status, showIds: showIds.get(id) ?? [] }] : [];
  });
}

export async function toMatch(sql: Sql, row: MatchRow): Promise<Match> {
  return (await toMatches(sql, [row]))[0] as Match;
}

/** By match, without cancelled shows. */
export async function showIdsOf(sql: Sql, matches: { id: string }[]): Promise<Map<string, string[]>> {
  if (matches.length === 0) return new Map();
  const rows = await sql.rows<{ matchId: string; showIds: string }>(
    `SELECT matchId, GROUP_CONCAT(showId) AS showIds FROM show_matches JOIN shows ON shows.id = showId
     WHERE matchId IN (?) AND shows.status <> 'cancelled' GROUP BY matchId`,
    [matches.map(({ id }) => id)],
  );
  return new Map(rows.map(({ matchId, showIds }) => [matchId, showIds.split(',')]));
}
