import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Redis, RedisOptions } from 'ioredis';
import { ServiceConfig } from './config';
import { Log } from './log';
import { redisAt } from './redis-url';

const CONNECT_WAIT_MS = 3000;

// Redis only makes things fast, so a command fails at once rather than wait for it to come back.
const failFast = {
  lazyConnect: true,
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 500,
  disconnectTimeout: 100,
  retryStrategy: (attempt: number) => Math.min(attempt * 100, 1000),
} satisfies RedisOptions;

/** Every use must carry on, more slowly, when a command fails. */
@Injectable()
export class RedisLink {
  private readonly connections: Redis[] = [];
  readonly client: Redis;

  constructor(
    private readonly config: ServiceConfig,
    private readonly log: Log,
  ) {
    this.client = this.open();
  }

  key(name: string): string {
    return `${this.config.namespace}:${name}`;
  }

  /** A connection of its own, for blocking reads and subscriptions. Call it from a constructor. */
  open(options: RedisOptions = {}): Redis {
    const connection = redisAt(this.config.redisUrl, { ...failFast, ...options });
    connection.on('error', (error) => this.log.debug('Redis is away', { error }));
    this.connections.push(connection);
    return connection;
  }

  async onModuleInit(): Promise<void> {
    // Sentinel and Cluster clients go on trying while every server is away. The app starts without them.
    const connected = Promise.allSettled(this.connections.map((connection) => connection.connect()));
    await Promise.race([connected, sleep(CONNECT_WAIT_MS, undefined, { ref: false })]);
  }

  onApplicationShutdown(): void {
    for (const connection of this.connections) connection.disconnect();
  }
}
