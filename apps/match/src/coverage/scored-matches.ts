import type { ScoredMatch, Show } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { boardAfter } from '@frontrow/score';
import { ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { toShowMatches } from '../matches/describe-matches';
import { MatchRow } from '../matches/match.entity';
import { MatchLog } from '../scores/match-log';
import { TournamentRow } from '../tournaments/tournament.entity';

const MOST_LISTED = 100;

/** Fans hear of a match once it is in a published show, or has begun. */
const IS_ANNOUNCED = `(matches.status NOT IN ('scheduled', 'postponed', 'cancelled') OR EXISTS (
  SELECT 1 FROM show_matches JOIN shows ON shows.id = showId WHERE matchId = matches.id AND shows.status = 'published'))`;

/** Matches as fans see them. */
@Injectable()
export class ScoredMatches {
  private readonly matches = new ReadCache(async (id) => (await this.describe([id]))[0], { ttlMs: 1000, max: 1000 });

  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
  ) {}

  /** As of a second ago. */
  find(id: string): Promise<ScoredMatch | undefined> {
    return this.matches.get(id);
  }

  nearest(): Promise<ScoredMatch[]> {
    return this.announced(
      `ORDER BY status IN ('live', 'break', 'interrupted') DESC, ABS(TIMESTAMPDIFF(MINUTE, startsAt, ?)) LIMIT ?`,
      [new Date(), MOST_LISTED],
    );
  }

  inTournament(tournamentId: string): Promise<ScoredMatch[]> {
    return this.announced('AND tournamentId = ?', [tournamentId]);
  }

  private async announced(rest: string, params: unknown[]): Promise<ScoredMatch[]> {
    const rows = await this.database.rows<{ id: string }>(
      `SELECT id FROM matches WHERE ${IS_ANNOUNCED} ${rest}`,
      params,
    );
    return this.describe(rows.map(({ id }) => id));
  }

  async describe(ids: string[]): Promise<ScoredMatch[]> {
    const { manager } = this.database;
    const rows = await manager.find(MatchRow, { where: { id: In(ids) }, order: { startsAt: 'ASC', id: 'ASC' } });
    if (rows.length === 0) return [];
    const tournaments = await manager.findBy(TournamentRow, { id: In(rows.map((row) => row.tournamentId)) });
    const shows = await this.database.rows<{ matchId: string; showId: string } & Pick<Show, 'timeZone'>>(
      `SELECT matchId, showId, JSON_UNQUOTE(JSON_EXTRACT(announced, '$.timeZone')) AS timeZone
       FROM show_matches JOIN shows ON shows.id = showId WHERE matchId IN (?) AND status = 'published'`,
      [ids],
    );
    const latest = await this.log.latest(ids);
    return (await toShowMatches(this.database, rows)).flatMap((match, index) => {
      const tournament = tournaments.find(({ id }) => id === rows[index]?.tournamentId);
      const { showId = null, timeZone = null } = shows.find(({ matchId }) => matchId === match.id) ?? {};
      const board = boardAfter(latest.get(match.id));
      return tournament
        ? [{ ...match, tournamentId: tournament.id, tournamentName: tournament.name, showId, timeZone, board }]
        : [];
    });
  }
}
