import { once } from 'node:events';
import { serveMetrics } from '@frontrow/service';
import type { BoxOptions } from '../box/start-box';
import type { Installation } from '../installation/installation';
import { runUntilStopped, type Lifetime } from '../process/lifetime';
import { loadApp, type ServedApp } from './load-app';
import { serveApp, type Address } from './serve-app';

export interface Assignment extends Required<Address> {
  /** One app, or all of them as one box. */
  app: ServedApp | 'box';
  installation: Installation;
}

/** The other end of `startChild`. Secrets arrive over the IPC channel, where no other process can read them. */
export async function runChild(substitutes: BoxOptions['substitutes'] = {}): Promise<void> {
  if (!process.send) throw new Error('This command is started by `frontrow demo --cluster`. Use `frontrow serve`');
  // A launcher that was killed must leave no app holding a port.
  process.once('disconnect', () => process.exit(1));
  process.send('waiting');
  const [assignment] = (await once(process, 'message')) as [Assignment];
  await runUntilStopped(async (lifetime) => {
    await serve(assignment, lifetime, substitutes);
    process.send?.('listening');
  });
}

async function serve(
  { app, installation, ...address }: Assignment,
  lifetime: Lifetime,
  substitutes: BoxOptions['substitutes'],
): Promise<void> {
  if (app !== 'box') return serveApp(await loadApp[app](), installation, address, lifetime, substitutes?.[app]);
  const { startBox } = await import('../box/start-box');
  const box = await lifetime.keep(startBox(installation, { host: address.host, port: address.port, substitutes }));
  await lifetime.keep(serveMetrics(box.services, address.host, address.metricsPort));
}
