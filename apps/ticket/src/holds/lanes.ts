import { newId } from '@frontrow/secrets';
import type { Lane } from '@frontrow/seat-map';
import { ReadCache, RedisLink } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

const SIGN_EVERY_MS = 500;
const GONE_AFTER_MS = 3000;

/**
 * Instances that are choosing seats in one show sign a list in Redis, and share out its rows by their place on it.
 * Without Redis they reach for the same seats, and the loser chooses again.
 */
@Injectable()
export class Lanes {
  private readonly instanceId = newId();
  private readonly cache = new ReadCache((showId) => this.sign(showId), { ttlMs: SIGN_EVERY_MS, max: 300 });

  constructor(private readonly redis: RedisLink) {}

  /** Undefined for an instance that is alone. */
  mine(showId: string): Promise<Lane | undefined> {
    return this.cache.get(showId);
  }

  /** After a collision, which means that another instance has joined. */
  forget(showId: string): void {
    this.cache.forget(showId);
  }

  private async sign(showId: string): Promise<Lane | undefined> {
    const key = this.redis.key(`lanes:${showId}`);
    const replies = await this.redis.client
      .pipeline()
      .zadd(key, Date.now(), this.instanceId)
      .pexpire(key, GONE_AFTER_MS)
      .zrangebyscore(key, Date.now() - GONE_AFTER_MS, '+inf')
      .exec()
      .catch(() => undefined);
    const instanceIds = ((replies?.at(-1)?.[1] ?? []) as string[]).sort();
    const index = instanceIds.indexOf(this.instanceId);
    return index >= 0 && instanceIds.length > 1 ? { index, of: instanceIds.length } : undefined;
  }
}
