import type { Transaction } from '@frontrow/database';
import type { Aside, NudgeTopic } from '@frontrow/live-client/protocol';
import type { MatchEvent } from '@frontrow/score';
import { Injectable } from '@nestjs/common';
import { RedisLink } from '../redis';

/** The Redis channel that every instance of `live` listens to. */
export const PUSH_CHANNEL = 'live';

export type Push =
  { match: string; events: MatchEvent[] } | { match: string; aside: Aside } | { accounts: string[]; topic: NudgeTopic };

/** The name of the Redis sorted set that holds a match's last events, scored by sequence number. */
export function recentEventsName(matchId: string): string {
  return `recent-events:${matchId}`;
}

/** Speaks to fans' open pages. Nothing waits for a push, and a lost one is made up for by a later read. */
@Injectable()
export class Pushes {
  constructor(private readonly redis: RedisLink) {}

  /** Once `tx` commits, tells these accounts' devices to read `topic` again. */
  nudge(tx: Transaction, topic: NudgeTopic, accountIds: (string | null)[]): void {
    const accounts = [...new Set(accountIds)].filter((id) => id !== null);
    if (accounts.length > 0) tx.afterCommit.push(() => this.send({ accounts, topic }));
  }

  send(push: Push): void {
    this.redis.client.publish(this.redis.key(PUSH_CHANNEL), JSON.stringify(push)).catch(() => undefined);
  }
}
