import { notFound, type Refusal } from '@frontrow/contracts';
import type { NewEvents, ScoreSource } from '@frontrow/contracts/match';
import { Database, Grouper, type Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { In } from 'typeorm';
import { MatchLog } from '../scores/match-log';
import { RefusedInputs } from '../scores/refused-inputs';
import { TeamRow } from '../teams/team.entity';
import type { Adapter } from './adapter';
import type { FeedRow } from './feeds';
import { judgePosts, type Objected, type Post } from './judge-posts';

type Outcome = NewEvents | Refusal | Objected;

const BOUNDS = { groupSize: 20, waiting: 1000 };

/** The one way in for every feed. Posts for one match that arrive together share its lock, a commit and a push. */
@Injectable()
export class TakePost {
  private readonly byMatch = new LRUCache<string, Grouper<Post, Outcome>>({
    max: 1000,
    memoMethod: (matchId) =>
      new Grouper((posts) => this.database.transaction((tx) => this.write(tx, matchId, posts)), BOUNDS),
  });

  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly refused: RefusedInputs,
  ) {}

  async run(matchId: string, source: ScoreSource, adapter: Adapter): Promise<NewEvents | Refusal> {
    const outcome = await this.byMatch.memo(matchId).submit({ source, adapter });
    return 'objection' in outcome ? this.refused.keep(matchId, source, outcome.objection, outcome.report) : outcome;
  }

  private async write(tx: Transaction, matchId: string, posts: Post[]): Promise<Outcome[]> {
    const match = await this.log.lock(tx, matchId);
    if (!match) return posts.map(() => notFound());
    await tx.run('INSERT IGNORE INTO feed (matchId) VALUES (?)', [matchId]);
    const before = (await tx.row('SELECT * FROM feed WHERE matchId = ?', [matchId])) as FeedRow;
    const teams = await tx.manager.findBy(TeamRow, {
      id: In([match.teamAId, match.teamBId].filter((id) => id !== null)),
    });
    const { verdicts, feed } = judgePosts(match, teams, before, posts);

    const heard = [feed.source, new Date(), feed.version, matchId];
    await tx.run('UPDATE feed SET source = ?, heardAt = ?, version = ? WHERE matchId = ?', heard);
    const events = await this.log.append(tx, match, verdicts.filter((verdict) => Array.isArray(verdict)).flat());
    let next = 0;
    return verdicts.map((verdict) =>
      Array.isArray(verdict) ? { events: events.slice(next, (next += verdict.length)) } : verdict,
    );
  }
}
