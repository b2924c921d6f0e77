import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, startMysql, startRedis, type RocketmqOptions } from '@frontrow/servers';
import { Configuration } from '../configuration/configuration';
import { openDemo, type OpenedDemo } from '../demo/open-demo';
import { builtSites } from '../installation/sites';
import type { Lifetime } from '../process/lifetime';
import { Part } from './part';
import { startPrivateRocketmq } from './private-rocketmq';
import { startProcesses, type Processes, type ProcessOptions } from './start-processes';

export interface StageOptions extends Omit<ProcessOptions, 'port'> {
  /** Holds the data of the installation and of its servers. */
  dir: string;
  configuration?: Partial<Configuration>;
  /** By RocketMQ's names. `transactionCheckMax` is how often it asks about a half message before it gives up. */
  brokerSettings?: RocketmqOptions['brokerSettings'];
  mysqlBinary?: string;
}

export interface Stage extends OpenedDemo, Omit<Processes, 'stop'> {
  mysql: Part;
  /** It keeps nothing, so it comes back empty. */
  redis: Part;
  /** Only in a cluster. */
  rocketmq?: Part;
  /** Kills RocketMQ, deletes its messages and offsets, and starts it again. */
  wipeRocketmq(): Promise<void>;
}

/**
 * An installation to strike faults at: every server and app is a process that can be killed, frozen and restarted.
 * The sandbox runs in the calling process, out of harm's way. `lifetime` stops it all.
 */
export async function startStage(options: StageOptions, lifetime: Lifetime): Promise<Stage> {
  const { dir, shape, brokerSettings } = options;
  const given = { ...new Configuration(), port: await freePort(), logLevel: 'error', ...options.configuration };
  const brokerDir = join(dir, 'rocketmq');

  const mysql = new Part('mysql', () => startMysql({ dir: join(dir, 'mysql'), binary: options.mysqlBinary }));
  const redis = new Part('redis', () => startRedis({ dir: join(dir, 'redis') }));
  const rocketmq =
    shape === 'cluster'
      ? new Part('rocketmq', () => startPrivateRocketmq(brokerDir, [given.namespace], brokerSettings))
      : undefined;
  const servers = [mysql, redis, rocketmq];
  for (const server of servers) lifetime.defer(() => server?.stop());
  const [mysqlUrl, redisUrl, rocketmqUrl] = await Promise.all(servers.map(async (each) => (await each?.start())?.url));

  const demo = await openDemo(join(dir, 'data'), { ...given, mysqlUrl, redisUrl, rocketmqUrl }, lifetime);
  // A caller that runs from the sources is not beside the built sites, but its program is.
  if (options.program) demo.installation.sites = builtSites(join(options.program, '../../..'));
  const processes = await lifetime.keep(startProcesses(demo.installation, { ...options, port: given.port }));
  const wipeRocketmq = async (): Promise<void> => {
    await rocketmq?.kill();
    await rm(join(brokerDir, 'store'), { recursive: true, force: true });
    await rocketmq?.start();
  };
  return { ...demo, ...processes, mysql, redis, rocketmq, wipeRocketmq };
}
