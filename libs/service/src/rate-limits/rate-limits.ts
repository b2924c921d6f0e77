import { tooManyRequests, type Refusal } from '@frontrow/contracts';
import { Grouper } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { RedisLink } from '../redis';
import countScript from './count.lua';

export interface Use {
  action: string;
  subject: string;
  windowMs: number;
  /** With one, only different members count, and a repeat gets the count of its first time. */
  member?: string | undefined;
}

/** Limits shared by all instances of all apps. Uses that arrive together are counted in one trip to Redis. */
@Injectable()
export class RateLimits {
  private readonly requests = new Grouper<Use[], number[]>(async (requests) => {
    const counts = await this.countShared(requests.flat());
    let next = 0;
    return requests.map((uses) => counts.slice(next, (next += uses.length)));
  });
  /** While Redis is away, each instance counts what it sees. */
  private readonly local = new LRUCache<string, { count: number; places?: Map<string, number> }>({
    maxSize: 100_000,
    sizeCalculation: () => 1,
  });

  constructor(private readonly redis: RedisLink) {}

  /** Returns how often each subject has done its action in the current window, this time included. */
  countEach(uses: Use[]): Promise<number[]> {
    return this.requests.submit(uses);
  }

  async count(action: string, subject: string, windowMs: number): Promise<number> {
    const [count = 0] = await this.countEach([{ action, subject, windowMs }]);
    return count;
  }

  async refuseOver(most: number, action: string, subject: string, windowMs: number): Promise<Refusal | undefined> {
    if ((await this.count(action, subject, windowMs)) <= most) return undefined;
    return tooManyRequests({ retryAfterSeconds: Math.ceil(windowMs / 1000) });
  }

  private async countShared(uses: Use[]): Promise<number[]> {
    // One hash tag, because a Redis Cluster script may touch only one slot.
    const keys = uses.map(({ action, subject }) => this.redis.key(`{limits}:${action}:${subject}`));
    const terms = JSON.stringify(uses.map(({ windowMs, member = '' }) => [String(windowMs), member]));
    try {
      return (await this.redis.client.eval(countScript, keys.length, ...keys, terms)) as number[];
    } catch {
      return uses.map((use) => this.countLocally(use));
    }
  }

  private countLocally({ action, subject, windowMs, member }: Use): number {
    const key = `${action}:${subject}`;
    const counter = this.local.get(key) ?? { count: 0 };
    if (counter.count === 0) this.local.set(key, counter, { ttl: windowMs });
    if (!member) return ++counter.count;
    const places = (counter.places ??= new Map<string, number>());
    if (!places.has(member)) places.set(member, ++counter.count);
    return places.get(member) ?? counter.count;
  }
}
