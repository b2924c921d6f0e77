import { startBox } from '../box/start-box';
import { startDemoCluster } from '../cluster/start-demo-cluster';
import { readConfiguration } from '../configuration/read-configuration';
import { runUntilStopped } from '../process/lifetime';
import { requireFreePort } from '../process/require-free-port';
import { openDemo } from './open-demo';
import { addDemoStaff } from './staff-sign-ins';
import { welcome } from './welcome';

export interface DemoOptions {
  port: number;
  data: string;
  plan?: string;
  cluster?: boolean;
}

export async function runDemo({ port, data, cluster }: DemoOptions): Promise<void> {
  const configuration = { ...readConfiguration(data), port };
  await requireFreePort('127.0.0.1', port);
  await runUntilStopped(async (lifetime) => {
    console.error('Starting MySQL and Redis…');
    const demo = await openDemo(data, configuration, lifetime);
    console.error('Starting the apps…');
    const box = cluster
      ? await startDemoCluster(demo, port, lifetime)
      : await lifetime.keep(startBox(demo.installation, { host: '127.0.0.1', port }));
    await addDemoStaff(box.peers.user?.[0] ?? '', demo.installation.masterKeys);
    console.log(welcome(box.url, demo.sandboxUrl));
  });
}
