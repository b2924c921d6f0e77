import { setTimeout as sleep } from 'node:timers/promises';
import { RedisLink } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import Redlock from 'redlock';

const LOCK_TTL_MS = 2000;
const PATIENCE_MS = 150;

/**
 * Redlock lets contending writers queue in Redis rather than inside MySQL. It is not the guarantee: when the lock
 * cannot be had in time, because Redis is away or its holder is frozen, the work goes on under the SQL guard.
 */
@Injectable()
export class Locks {
  private readonly redlock: Redlock;

  constructor(private readonly redis: RedisLink) {
    // Redlock's own retries count a lock's life from the first try, and stall a failed release for two seconds.
    this.redlock = new Redlock([redis.client], { retryCount: 0 });
  }

  /** Names that are locked together must share a {hash tag}, for Redis Cluster. */
  async holding<T>(names: string[], work: () => Promise<T>): Promise<T> {
    const lock = await this.acquire(names.map((name) => this.redis.key(`lock:${name}`)));
    try {
      return await work();
    } finally {
      // Nobody waits for this: a lock that is not released ends by itself.
      lock?.release().catch(() => undefined);
    }
  }

  private async acquire(keys: string[]): Promise<{ release(): Promise<unknown> } | undefined> {
    const giveUpAt = Date.now() + PATIENCE_MS;
    while (keys.length > 0 && this.redis.client.status === 'ready' && Date.now() < giveUpAt) {
      const lock = await this.redlock.acquire(keys, LOCK_TTL_MS).catch(() => sleep(2 + Math.random() * 8));
      if (lock) return lock;
    }
    return undefined;
  }
}
