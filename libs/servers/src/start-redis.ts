import { runRedis } from './run-redis';
import type { PrivateServer, ServerOptions } from './run-server';

/** A private Redis that keeps nothing on disk. When full it drops keys that would have expired, never streams. */
export function startRedis(options: ServerOptions): Promise<PrivateServer> {
  return runRedis(options, { settings: ['maxmemory 256mb', 'maxmemory-policy volatile-lru'] });
}
