import { catchUpScores, type ScoreCursor } from '@frontrow/contracts/match';
import { Grouper } from '@frontrow/database';
import { RESUMABLE_EVENTS, type MatchEvent } from '@frontrow/score';
import { Peers, recentEventsName, RedisLink } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

/** Where a room gets the events that it did not hear. Undefined means that there is no such match. */
@Injectable()
export class History {
  private readonly reads = new Grouper<ScoreCursor, MatchEvent[] | undefined>((cursors) => this.readAll(cursors));

  constructor(
    private readonly redis: RedisLink,
    private readonly peers: Peers,
  ) {}

  async recent(matchId: string): Promise<MatchEvent[] | undefined> {
    const kept = await this.redis.client.zrange(this.redis.key(recentEventsName(matchId)), 0, -1).catch(() => []);
    const events = kept.map((json) => JSON.parse(json) as MatchEvent);
    const last = events.at(-1)?.seq ?? 0;
    // Redis may have been emptied, or have missed a write.
    const isWhole = events.length === Math.min(last, RESUMABLE_EVENTS) && events[0]?.seq === last - events.length + 1;
    return isWhole ? events : this.after(matchId, 0);
  }

  /** Asks `match`. Rooms that ask together share one call. */
  after(matchId: string, after: number): Promise<MatchEvent[] | undefined> {
    return this.reads.submit({ matchId, after });
  }

  private async readAll(cursors: ScoreCursor[]): Promise<(MatchEvent[] | undefined)[]> {
    const { matches } = await this.peers.expect(catchUpScores, { body: { cursors } });
    const found = new Map(matches.map(({ matchId, events }) => [matchId, events]));
    return cursors.map(({ matchId }) => found.get(matchId));
  }
}
