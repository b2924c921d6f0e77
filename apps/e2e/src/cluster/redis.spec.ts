// An app carries on when Redis fails, so each test also looks inside Redis to see that it was really used.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { configFor, Lifetime } from '@frontrow/cli';
import { domainApps } from '@frontrow/contracts';
import { Sweep } from '@frontrow/messaging';
import { startRedisCluster, startRedisSentinel } from '@frontrow/servers';
import { askRedis } from '@frontrow/servers/run-redis';
import { AppDefinition, Job, RedisLink, ServiceConfig, startService } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { buy } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { startTestBox } from '../support/test-box';

let lifetime, dir;

beforeEach(async () => {
  lifetime = new Lifetime();
  dir = await mkdtemp(join(tmpdir(), 'frontrow-redis-'));
  lifetime.defer(() => rm(dir, { recursive: true }));
});
afterEach(() => lifetime.stop());

const hosts = (servers) => servers.map(({ port }) => `127.0.0.1:${port}`).join(',');
const startBoxOn = (redisUrl) =>
  lifetime.keep(startTestBox({ installation: { redisUrl }, settings: { sweepDelayMs: 30_000 } }));
const info = async (servers, section) =>
  (await Promise.all(servers.map(({ url }) => askRedis(url, 'INFO', section)))).join('');

async function expectPurchaseThrough(servers, box) {
  await buy(box, (await createShowOnSale(box)).show, [0, 1]);
  for (const app of domainApps) expect((await box.service(app).get(Sweep).found.get()).values[0].value).toBe(0);
  const commands = await info(servers, 'commandstats');
  // Streams, rate limits and Redlock.
  for (const command of ['xadd', 'xreadgroup', 'eval', 'evalsha']) expect(commands).toContain(`cmdstat_${command}:`);
}

test('with Sentinel, messages and locks move to the replica when the master is killed', async () => {
  const { password, masterName, master, replica, sentinels } = await lifetime.keep(startRedisSentinel({ dir }));
  const box = await startBoxOn(`redis+sentinel://:${password}@${hosts(sentinels)}/${masterName}`);
  await expectPurchaseThrough([master], box);

  process.kill(master.pid, 'SIGKILL');
  for (const app of domainApps) {
    const { client } = box.service(app).get(RedisLink);
    await eventually(async () => expect(await client.info('server')).toContain(`tcp_port:${replica.port}`));
  }
  await askRedis(replica.url, 'CONFIG', 'RESETSTAT');
  await expectPurchaseThrough([replica], box);
});

test('on a Redis Cluster no command spans two slots, and copies of an app take turns at a job', async () => {
  const { password, nodes } = await lifetime.keep(startRedisCluster({ dir }));
  const box = await startBoxOn(`redis+cluster://:${password}@${hosts(nodes)}`);
  await expectPurchaseThrough(nodes, box);
  expect(await info(nodes, 'errorstats')).not.toContain('CROSSSLOT');

  const everyMs = 200;
  let runs = 0;
  @Injectable()
  class Chore {
    @Job({ everyMs })
    async run() {
      runs++;
    }
  }
  const app = new AppDefinition('notify', ServiceConfig, [{ providers: [Chore] }]);
  const config = configFor(app, box.installation, { host: '127.0.0.1', port: 0, peers: box.peers, background: true });
  const startedAt = Date.now();
  for (let copies = 0; copies < 3; copies++) await lifetime.keep(startService(app, config));
  await eventually(() => expect(runs).toBeGreaterThan(8));
  expect(runs).toBeLessThanOrEqual(1 + (Date.now() - startedAt) / (0.9 * everyMs));
});
