import { openInstallation, readConfiguration, startBox } from '@frontrow/cli';
import type { Box, Installation, Lifetime, OpenedInstallation } from '@frontrow/cli';
import { Policy } from '@frontrow/service';
import { Actors, type Actor } from '../support/actors';

export interface OpenFolder extends Box, OpenedInstallation {
  actors: Actors;
  admin: Actor;
}

/** As `frontrow up` does, but in this process, and deaf to the environment's variables. */
export async function openFolder(
  dir: string,
  lifetime: Lifetime,
  more: Partial<Installation> = {},
): Promise<OpenFolder> {
  const opened = await openInstallation({ dir, configuration: readConfiguration(dir, {}), kind: 'real' }, lifetime);
  const installation = { ...opened.installation, sites: {}, logLevel: process.env.TEST_LOG ?? 'error', ...more };
  const port = more.publicUrl ? Number(new URL(more.publicUrl).port) : 0;
  const box = await lifetime.keep(startBox(installation, { host: '127.0.0.1', port }));
  for (const service of box.services) if (service !== box.service('gateway')) await service.get(Policy).follow();
  const actors = new Actors(box.url, installation.masterKeys);
  return { ...box, ...opened, actors, admin: actors.staff('administrator') };
}
