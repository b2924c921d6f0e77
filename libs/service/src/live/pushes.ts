import type { Transaction } from '@frontrow/database';
import type { Aside, NudgeTopic } from '@frontrow/live-client/protocol';
import { RESUMABLE_EVENTS, type MatchEvent } from '@frontrow/score';
import { Injectable } from '@nestjs/common';
import { RedisLink } from '../redis';

/** The Redis channel that every instance of `live` listens to. */
export const PUSH_CHANNEL = 'live';

const GATHER_NUDGES_MS = 100;
const RECENT_FOR_SECONDS = 6 * 3600;

export type Push =
  { match: string; events: MatchEvent[] } | { match: string; aside: Aside } | { accounts: string[]; topic: NudgeTopic };

/** The name of the Redis sorted set that holds a match's last events, scored by sequence number. */
export function recentEventsName(matchId: string): string {
  return `recent-events:${matchId}`;
}

function ignore(): void {}

/** Speaks to fans' open pages. Nothing waits for a push, and a lost one is made up for by a later read. */
@Injectable()
export class Pushes {
  private readonly nudges = new Map<NudgeTopic, Set<string>>();

  constructor(private readonly redis: RedisLink) {}

  sendEvents(match: string, events: MatchEvent[]): void {
    const key = this.redis.key(recentEventsName(match));
    this.redis.client
      .pipeline()
      .zadd(key, ...events.flatMap((event) => [event.seq, JSON.stringify(event)]))
      .zremrangebyrank(key, 0, -RESUMABLE_EVENTS - 1)
      .expire(key, RECENT_FOR_SECONDS)
      .exec()
      .catch(ignore);
    this.send({ match, events });
  }

  sendAside(match: string, aside: Aside): void {
    this.send({ match, aside });
  }

  /** Tells these accounts' devices to read `topic` again: now, or once `tx` commits. */
  nudge(topic: NudgeTopic, accountIds: (string | null)[], tx?: Transaction): void {
    if (tx) return void tx.afterCommit.push(() => this.nudge(topic, accountIds));
    // However busy a sale is, its nudges cost ten Redis commands a second for each topic.
    if (this.nudges.size === 0) setTimeout(() => this.sendNudges(), GATHER_NUDGES_MS).unref();
    const accounts = this.nudges.get(topic) ?? new Set();
    for (const id of accountIds) if (id) accounts.add(id);
    this.nudges.set(topic, accounts);
  }

  private sendNudges(): void {
    for (const [topic, accounts] of this.nudges) this.send({ topic, accounts: [...accounts] });
    this.nudges.clear();
  }

  private send(push: Push): void {
    this.redis.client.publish(this.redis.key(PUSH_CHANNEL), JSON.stringify(push)).catch(ignore);
  }
}
