import { startBox } from '../box/start-box';
import { readConfiguration } from '../configuration/read-configuration';
import { runUntilStopped } from '../process/lifetime';
import { requireFreePort } from '../process/require-free-port';
import { openDemo } from './open-demo';

export interface DemoOptions {
  port: number;
  data: string;
  plan?: string;
}

export async function runDemo({ port, data }: DemoOptions): Promise<void> {
  const configuration = { ...readConfiguration(data), port };
  await requireFreePort('127.0.0.1', port);
  await runUntilStopped(async (lifetime) => {
    console.error('Starting MySQL and Redis…');
    const { installation } = await openDemo(data, configuration, lifetime);
    console.error('Starting the apps…');
    const box = await lifetime.keep(startBox(installation, { host: '127.0.0.1', port }));
    console.log(`Frontrow is ready at ${box.url}`);
  });
}
