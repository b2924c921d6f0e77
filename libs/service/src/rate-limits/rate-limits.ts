import { tooManyRequests, type Refusal } from '@frontrow/contracts';
import { Grouper } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { RedisLink } from '../redis';
import countScript from './count.lua';

interface Use {
  key: string;
  windowMs: number;
}

/** Limits shared by all instances of all apps. Uses that arrive together are counted in one trip to Redis. */
@Injectable()
export class RateLimits {
  private readonly uses = new Grouper<Use, number>((uses) => this.countAll(uses));
  /** While Redis is away, each instance counts what it sees. */
  private readonly local = new LRUCache<string, { count: number }>({ maxSize: 100_000, sizeCalculation: () => 1 });

  constructor(private readonly redis: RedisLink) {}

  /** Returns how often `subject` has done `action` in the current window, this time included. */
  count(action: string, subject: string, windowMs: number): Promise<number> {
    // One hash tag, because a Redis Cluster script may touch only one slot.
    return this.uses.submit({ key: this.redis.key(`{limits}:${action}:${subject}`), windowMs });
  }

  async refuseOver(most: number, action: string, subject: string, windowMs: number): Promise<Refusal | undefined> {
    if ((await this.count(action, subject, windowMs)) <= most) return undefined;
    return tooManyRequests({ retryAfterSeconds: Math.ceil(windowMs / 1000) });
  }

  private async countAll(uses: Use[]): Promise<number[]> {
    const keysThenWindows = [...uses.map(({ key }) => key), ...uses.map(({ windowMs }) => windowMs)];
    try {
      return (await this.redis.client.eval(countScript, uses.length, ...keysThenWindows)) as number[];
    } catch {
      return uses.map((use) => this.countLocally(use));
    }
  }

  private countLocally({ key, windowMs }: Use): number {
    const counter = this.local.get(key) ?? { count: 0 };
    if (counter.count === 0) this.local.set(key, counter, { ttl: windowMs });
    return ++counter.count;
  }
}
