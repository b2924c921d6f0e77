import { notFound, type Refusal } from '@frontrow/contracts';
import type { Coverage, Standings } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { statisticsOf } from '@frontrow/score';
import { Encoded, Policy, ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { CheerTotals } from '../cheers/cheer-totals';
import { Commentary } from '../remarks/commentary';
import { MatchLog } from '../scores/match-log';
import { TournamentRow } from '../tournaments/tournament.entity';
import { rankTeams } from './rank-teams';
import { ScoredMatches } from './scored-matches';

/** Worked out when somebody asks, once for all who ask in that while, and never on the way of a score. */
@Injectable()
export class PublicCoverage {
  readonly list = new ReadCache(async () => Encoded.json({ items: await this.scored.nearest() }), {
    ttlMs: 2000,
    max: 1,
  });
  readonly matches = new ReadCache((id) => this.cover(id), { ttlMs: 1000, max: 1000 });
  readonly standings = new ReadCache((id) => this.rank(id), { ttlMs: 3000, max: 1000 });

  constructor(
    private readonly database: Database,
    private readonly scored: ScoredMatches,
    private readonly log: MatchLog,
    private readonly commentary: Commentary,
    private readonly cheers: CheerTotals,
    private readonly policy: Policy,
  ) {}

  private async cover(id: string): Promise<Encoded | Refusal> {
    const [match] = await this.scored.describe([id]);
    if (!match) return notFound();
    return Encoded.json({
      ...match,
      statistics: statisticsOf(await this.log.after(id, 0)),
      commentary: await this.commentary.of(id),
      cheers: (await this.cheers.of([id])).get(id) ?? [0, 0],
      commentsEnabled: this.policy.settings.commentsEnabled,
    } satisfies Coverage);
  }

  private async rank(id: string): Promise<Encoded | Refusal> {
    const tournament = await this.database.manager.findOneBy(TournamentRow, { id });
    if (!tournament) return notFound();
    const matches = await this.scored.inTournament(id);
    const items = rankTeams(matches, await this.cheers.of(matches.map((match) => match.id)));
    return Encoded.json({ tournamentName: tournament.name, items } satisfies Standings);
  }
}
