import { readConfiguration } from '../configuration/read-configuration';
import { settingsOfSandbox } from '../demo/open-sandbox';
import { openInstallation, type OpenedInstallation, type OpenOptions } from '../installation/open-installation';
import { withLifetime } from '../process/lifetime';
import { startBox, type Box } from './start-box';

export interface Visit extends OpenedInstallation {
  box: Box;
  signal: AbortSignal;
}

/**
 * Gives a command its own copy of the apps, which run no jobs and handle no messages. So it works whether or not the
 * installation is running, and takes none of a running one's time but the database's.
 */
export function visitBox<T>(
  dir: string,
  work: (visit: Visit) => Promise<T>,
  purpose: OpenOptions['purpose'] = 'visit',
): Promise<T> {
  return withLifetime(async (lifetime) => {
    const opened = await openInstallation({ dir, configuration: readConfiguration(dir), purpose }, lifetime);
    const outside = opened.kind === 'demo' ? settingsOfSandbox(opened.folder) : undefined;
    const installation = { ...opened.installation, ...outside, logLevel: 'error' };
    const place = { host: '127.0.0.1', port: 0, background: false, logTo: process.stderr };
    const box = await lifetime.keep(startBox(installation, place));
    return work({ ...opened, box, signal: lifetime.signal });
  });
}
