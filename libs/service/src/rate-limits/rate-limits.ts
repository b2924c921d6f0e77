import { tooManyRequests, type Refusal } from '@frontrow/contracts';
import { Grouper } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { RedisLink } from '../redis';
import countScript from './count.lua';

interface Use {
  key: string;
  windowMs: number;
  member: string;
}

/** Limits shared by all instances of all apps. Uses that arrive together are counted in one trip to Redis. */
@Injectable()
export class RateLimits {
  private readonly uses = new Grouper<Use, number>((uses) => this.countAll(uses));
  /** While Redis is away, each instance counts what it sees. */
  private readonly local = new LRUCache<string, { count: number; places?: Map<string, number> }>({
    maxSize: 100_000,
    sizeCalculation: () => 1,
  });

  constructor(private readonly redis: RedisLink) {}

  /**
   * Returns how often `subject` has done `action` in the current window, this time included.
   * With a `member`, only different ones count, and a repeat gets the count of its first time.
   */
  count(action: string, subject: string, windowMs: number, member: string = ''): Promise<number> {
    // One hash tag, because a Redis Cluster script may touch only one slot.
    return this.uses.submit({ key: this.redis.key(`{limits}:${action}:${subject}`), windowMs, member });
  }

  async refuseOver(most: number, action: string, subject: string, windowMs: number): Promise<Refusal | undefined> {
    if ((await this.count(action, subject, windowMs)) <= most) return undefined;
    return tooManyRequests({ retryAfterSeconds: Math.ceil(windowMs / 1000) });
  }

  private async countAll(uses: Use[]): Promise<number[]> {
    const columns = (['key', 'windowMs', 'member'] as const).flatMap((column) => uses.map((use) => use[column]));
    try {
      return (await this.redis.client.eval(countScript, uses.length, ...columns)) as number[];
    } catch {
      return uses.map((use) => this.countLocally(use));
    }
  }

  private countLocally({ key, windowMs, member }: Use): number {
    const counter = this.local.get(key) ?? { count: 0 };
    if (counter.count === 0) this.local.set(key, counter, { ttl: windowMs });
    if (!member) return ++counter.count;
    const places = (counter.places ??= new Map<string, number>());
    if (!places.has(member)) places.set(member, ++counter.count);
    return places.get(member) ?? counter.count;
  }
}
