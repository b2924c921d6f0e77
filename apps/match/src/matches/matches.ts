import { notFound, readPage, Refusal, type Page, type PageQuery } from '@frontrow/contracts';
import { stillInUse, type Match, type MatchInput } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { Catalogue, type CreatingCall } from '../catalogue/catalogue';
import { orderByTime, timeCursor } from '../catalogue/time-cursor';
import { TournamentRow } from '../tournaments/tournament.entity';
import { showIdsOf, toMatch, toMatches } from './describe-matches';
import { insertMatches } from './match-columns';
import { MatchRow } from './match.entity';

@Injectable()
export class Matches {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
  ) {}

  list(tournamentId: string, query: PageQuery): Promise<Page<Match>> {
    const own = this.database.manager.createQueryBuilder(MatchRow, 'm').where({ tournamentId });
    return readPage(
      query,
      async (take) =>
        toMatches(this.database, await orderByTime(own, 'startsAt', 'ASC', query.after).limit(take).getMany()),
      ({ startsAt, id }) => timeCursor(startsAt, id),
    );
  }

  create(call: CreatingCall, tournamentId: string, input: MatchInput): Promise<Match | Refusal> {
    return this.catalogue.create(call, async (tx) => {
      const tournament = await tx.manager.findOneBy(TournamentRow, { id: tournamentId });
      const rows = tournament ? await insertMatches(tx, tournament, [input]) : notFound();
      return rows instanceof Refusal ? rows : toMatch(tx, rows[0] as MatchRow);
    });
  }

  delete(id: string): Promise<undefined | Refusal> {
    return this.catalogue.change(async (tx) => {
      const match = await tx.manager.findOne(MatchRow, { where: { id }, lock: { mode: 'pessimistic_write' } });
      if (!match) return undefined;
      if (match.status !== 'scheduled') return stillInUse({ detail: 'The match has a history.' });
      if ((await showIdsOf(tx, [match])).size > 0) return stillInUse({ detail: 'The match is in a show.' });
      await tx.run('DELETE FROM show_matches WHERE matchId = ?', [id]);
      await tx.manager.delete(MatchRow, { id });
      return undefined;
    });
  }
}
