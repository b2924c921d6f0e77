import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivateRocketmq } from '@frontrow/cli/cluster/private-rocketmq';
import startServers from './start-servers';
import { stops } from './stop-servers';

/** The broker learns its topics only as it starts, so each test installation takes a namespace declared here. */
const NAMESPACES = 16;

/** Jest's global set-up for the tests that share one real RocketMQ. */
export default async function startServersWithRocketmq(): Promise<void> {
  const dir = await mkdtemp(join(tmpdir(), 'frontrow-test-'));
  const pool = join(dir, 'namespaces');
  const namespaces = Array.from({ length: NAMESPACES }, (_, index) => `rocketmq${index}`);
  for (const namespace of namespaces) await mkdir(join(pool, namespace), { recursive: true });

  const [broker] = await Promise.all([startPrivateRocketmq(join(dir, 'rocketmq'), namespaces), startServers()]);
  process.env.TEST_ROCKETMQ_URL = broker.url;
  process.env.TEST_NAMESPACE_POOL = pool;
  stops.push(async () => {
    // Its data is about to be deleted, so the seconds that an orderly stop takes would be wasted.
    process.kill(broker.pid, 'SIGKILL');
    await broker.stop();
    await rm(dir, { recursive: true, force: true });
  });
}
