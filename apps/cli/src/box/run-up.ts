import { serveMetrics } from '@frontrow/service';
import { openChannels } from '../configuration/open-channels';
import { readConfiguration } from '../configuration/read-configuration';
import { DataFolder } from '../installation/data-folder';
import { openInstallation } from '../installation/open-installation';
import { describeSites } from '../installation/sites';
import { runUntilStopped } from '../process/lifetime';
import { requireFreePort } from '../process/require-free-port';
import { startBox } from './start-box';

export interface UpOptions {
  data: string;
  port?: number;
}

export async function runUp({ data, ...flags }: UpOptions): Promise<void> {
  const configuration = { ...readConfiguration(data), ...flags };
  const { host, port, metricsPort } = configuration;
  openChannels(configuration);
  await requireFreePort(host, port);
  const isNew = !new DataFolder(data).secrets();

  await runUntilStopped(async (lifetime) => {
    console.error('Starting…');
    const { installation, folder } = await openInstallation({ dir: data, configuration, kind: 'real' }, lifetime);
    const box = await lifetime.keep(startBox(installation, { host, port }));
    if (metricsPort) await lifetime.keep(serveMetrics(box.services, '127.0.0.1', metricsPort));
    console.log(`Frontrow is ready at ${box.url}\n\n${describeSites(installation.publicUrl)}\n`);
    if (isNew) console.log(`To sign in, first run: frontrow staff add NAME --role administrator --data ${folder.dir}`);
  });
}
