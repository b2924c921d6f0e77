import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateSandboxKeys } from '@frontrow/sandbox';
import { startMysql, startRedis } from '@frontrow/servers';
import { stops } from './stop-servers';

/** Jest's global set-up: one MySQL and one Redis for the run. Each test file has its own namespace in them. */
export default async function startServers(): Promise<void> {
  // Each jest project asks for them.
  if (process.env.TEST_SANDBOX_KEYS) return;
  process.env.TEST_SANDBOX_KEYS = JSON.stringify(generateSandboxKeys());
  const dir = await mkdtemp(join(tmpdir(), 'frontrow-test-'));
  const [mysql, redis] = await Promise.all([
    startMysql({ dir: join(dir, 'mysql'), binary: process.env.TEST_MYSQLD }),
    startRedis({ dir: join(dir, 'redis') }),
  ]);
  process.env.TEST_MYSQL_URL = mysql.url;
  process.env.TEST_REDIS_URL = redis.url;
  stops.push(async () => {
    await Promise.all([mysql.stop(), redis.stop()]);
    await rm(dir, { recursive: true, force: true });
  });
}
