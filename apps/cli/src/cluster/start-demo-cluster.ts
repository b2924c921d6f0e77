import type { OpenedInstallation } from '../installation/open-installation';
import type { Lifetime } from '../process/lifetime';
import { startPrivateRocketmq } from './private-rocketmq';
import { startProcesses, type Processes } from './start-processes';

/** Every app as a process of its own, on a private RocketMQ unless one is configured. */
export async function startDemoCluster(
  { installation, folder }: OpenedInstallation,
  port: number,
  lifetime: Lifetime,
): Promise<Processes> {
  let { rocketmqUrl } = installation;
  if (!rocketmqUrl) {
    console.error('Starting RocketMQ (the first time, Maven fetches 90 MB)…');
    rocketmqUrl = (await lifetime.keep(startPrivateRocketmq(folder.path('rocketmq'), [installation.namespace]))).url;
  }
  // Copies warn about each other while they start, which would bury the sign-ins.
  const logLevel = installation.logLevel === 'info' ? 'error' : installation.logLevel;
  const options = { shape: 'cluster', port, revive: true } as const;
  const processes = await lifetime.keep(startProcesses({ ...installation, rocketmqUrl, logLevel }, options));
  for (const copy of processes.copies) {
    const { pid } = await copy.start();
    console.error(`  ${copy.name.padEnd(9)} pid ${String(pid).padEnd(8)} ${copy.metricsUrl}`);
  }
  return processes;
}
