import { Redis } from 'ioredis';
import { choosePort, LOOPBACK, recordedPort } from './ports';
import { requireProgram } from './programs.cjs';
import { type PrivateServer, runServer, type ServerOptions } from './run-server';
import { ServerFolder } from './server-folder';

const COMMAND_TIMEOUT_MS = 5_000;

export interface RedisRole {
  /** Defaults to the folder's own. The members of a group share one. */
  password?: string;
  settings: string[];
  args?: string[];
}

/** One Redis process in any role, keeping no keys on disk. */
export async function runRedis({ dir, port, binary }: ServerOptions, role: RedisRole): Promise<PrivateServer> {
  const folder = new ServerFolder(dir);
  const password = role.password ?? folder.password();
  const url = (): string => `redis://:${password}@${LOOPBACK}:${recordedPort(folder)}`;
  // Redis rewrites its command line, and keeps only the name it was called by.
  const signature = `redis-server-${folder.tag}`;

  const server = await runServer({
    title: 'Redis',
    folder,
    signature,
    async prepare() {
      const file = binary ?? requireProgram('redis');
      const basics = [
        `bind ${LOOPBACK}`,
        `port ${await choosePort(folder, { wanted: port })}`,
        `requirepass ${password}`,
        'save ""',
      ];
      folder.write('redis.conf', `${[...basics, ...role.settings].join('\n')}\n`);
      return { file, argv0: signature, args: [folder.path('redis.conf'), ...(role.args ?? [])] };
    },
    isReady: async () => (await askRedis(url(), 'PING').catch(() => undefined)) === 'PONG',
  });
  return { ...server, url: url(), port: recordedPort(folder) };
}

/** One command on a connection of its own. */
export async function askRedis(url: string, command: string, ...args: (string | number)[]): Promise<unknown> {
  const redis = new Redis(url, {
    retryStrategy: () => null,
    enableReadyCheck: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
    disconnectTimeout: 0,
  });
  redis.on('error', () => undefined); // The command's rejection reports it.
  try {
    return await redis.call(command, ...args);
  } finally {
    redis.disconnect();
  }
}
