import { newId } from '@frontrow/secrets';
import type { Client } from '@frontrow/service';
import { startBox } from '../box/start-box';
import { startDemoCluster } from '../cluster/start-demo-cluster';
import { readConfiguration } from '../configuration/read-configuration';
import { runUntilStopped } from '../process/lifetime';
import { requireFreePort } from '../process/require-free-port';
import { clientAs } from './client-as';
import { openDemo } from './open-demo';
import { addTermsAndCoupon } from './sample-organiser';
import { playSampleMatches } from './sample-play';
import { readSamplePlan, seedSampleTournament } from './sample-tournament';
import { addDemoStaff } from './staff-sign-ins';
import { welcome } from './welcome';

export interface DemoOptions {
  port: number;
  data: string;
  plan?: string;
  cluster?: boolean;
}

export async function runDemo({ port, data, plan, cluster }: DemoOptions): Promise<void> {
  const planFile = plan === undefined ? undefined : await readSamplePlan(plan);
  const configuration = { ...readConfiguration(data), port };
  await requireFreePort('127.0.0.1', port);
  await runUntilStopped(async (lifetime) => {
    console.error('Starting MySQL and Redis…');
    const demo = await openDemo(data, configuration, lifetime);
    console.error('Starting the apps…');
    const box = cluster
      ? await startDemoCluster(demo, port, lifetime)
      : await lifetime.keep(startBox(demo.installation, { host: '127.0.0.1', port }));
    const { masterKeys } = demo.installation;
    await addDemoStaff(clientAs({ kind: 'service', id: 'demo' }, box.peers.user?.[0] ?? '', masterKeys));
    console.error('Putting the sample tournament on sale…');
    const operator = (): Client =>
      clientAs({ kind: 'staff', id: newId(), sessionId: newId(), roles: ['operator'] }, box.url, masterKeys);
    await seedSampleTournament(operator(), { planFile });
    await addTermsAndCoupon(operator());
    await lifetime.keep(playSampleMatches(operator));
    console.log(welcome(box.url, demo.sandboxUrl));
  });
}
