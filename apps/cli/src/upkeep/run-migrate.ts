import { readConfiguration } from '../configuration/read-configuration';
import { openInstallation } from '../installation/open-installation';
import { withLifetime } from '../process/lifetime';

export async function runMigrate(dir: string): Promise<void> {
  const options = { dir, configuration: readConfiguration(dir), purpose: 'migrate' } as const;
  const { migrated } = await withLifetime((lifetime) => openInstallation(options, lifetime));
  console.log([...migrated, 'The databases are up to date.'].join('\n'));
}
