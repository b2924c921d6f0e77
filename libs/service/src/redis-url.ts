import { Cluster, Redis, type RedisOptions } from 'ioredis';

const GROUP_URL = /^(?<scheme>rediss?)\+(?<kind>sentinel|cluster):\/\/(?<signIn>.*@)?(?<hosts>[^/]+)\/?(?<name>.*)$/;

/**
 * A connection to one Redis, or to a group:
 * `redis+sentinel://:password@a:26379,b:26379/master-name` or `redis+cluster://:password@a:6379,b:6379`.
 * `rediss` in place of `redis` means TLS.
 */
export function redisAt(url: string, options: RedisOptions): Redis {
  if (/^rediss?:\/\//.test(url)) return new Redis(url, options);
  const { scheme, kind, signIn = '', hosts, name } = GROUP_URL.exec(url)?.groups ?? {};
  if (!hosts)
    throw new Error('A Redis URL begins with redis://, redis+sentinel:// or redis+cluster:// (rediss for TLS).');

  const members = hosts.split(',').map((host) => new URL(`redis://${signIn}${host}`));
  const usualPort = kind === 'cluster' ? 6379 : 26_379;
  const nodes = members.map(({ hostname, port }) => ({ host: hostname, port: Number(port) || usualPort }));
  const username = decodeURIComponent(members[0]?.username ?? '') || undefined;
  const password = decodeURIComponent(members[0]?.password ?? '') || undefined;
  const tls = scheme === 'rediss' ? {} : undefined;

  if (kind === 'cluster') {
    const { lazyConnect, enableOfflineQueue, retryStrategy, ...perNode } = options;
    const cluster = new Cluster(nodes, {
      lazyConnect,
      enableOfflineQueue,
      clusterRetryStrategy: (attempt) => retryStrategy?.(attempt),
      // Enough to follow a slot that has moved. Each further try at a dead node would hold up a sale.
      maxRedirections: 2,
      retryDelayOnFailover: 10,
      retryDelayOnClusterDown: 10,
      slotsRefreshInterval: 2000,
      redisOptions: { ...perNode, username, password, tls },
    });
    // It takes the same commands, as long as the keys of one command share a {hash tag}.
    return cluster as unknown as Redis;
  }

  if (!name)
    throw new Error('A Sentinel URL ends with the name of the master, as in redis+sentinel://host:26379/main.');
  return new Redis({
    ...options,
    name,
    sentinels: nodes,
    username,
    password,
    tls,
    sentinelUsername: username,
    sentinelPassword: password,
    sentinelTLS: tls,
    enableTLSForSentinelMode: tls !== undefined,
    sentinelRetryStrategy: options.retryStrategy ?? undefined,
    sentinelCommandTimeout: options.commandTimeout,
    // Without it, a master that froze rather than died would be kept after its replica had taken over.
    failoverDetector: true,
  });
}
