import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { domainApps, type DomainApp } from '@frontrow/contracts';
import { readConfiguration } from '../configuration/read-configuration';
import { schemaOf, withConnection } from '../installation/connect';
import { SECRETS_FILE, type DataFolder } from '../installation/data-folder';
import { openInstallation } from '../installation/open-installation';
import { RUNNING_FILE } from '../installation/private-servers';
import { withLifetime } from '../process/lifetime';
import { writeBackup } from './backup-file';
import { dumpSchemas } from './dump-schemas';

/** So that a restored demo can still refund what it sold. */
const SANDBOX_JOURNAL = 'sandbox/journal.jsonl';

export async function backUp(dir: string, file: string): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} exists. A backup never replaces a file`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}`);

  await withLifetime(async (lifetime) => {
    const options = { dir, configuration: readConfiguration(dir), purpose: 'visit' } as const;
    const { installation, folder, mysqlUrl } = await openInstallation(options, lifetime);
    const secrets = folder.secrets();
    if (!mysqlUrl || !secrets) throw new Error("This backs up one box. For a cluster, use your database's own backups");

    const heading = {
      takenAt: new Date().toISOString(),
      // The keys in use, which may come from the environment.
      secrets: { ...secrets, masterKeys: installation.masterKeys },
      files: readFiles(folder),
    };
    const schemas = domainApps.map((app): [DomainApp, string] => [app, schemaOf(installation.databaseUrls[app] ?? '')]);
    await withConnection(mysqlUrl, (connection) =>
      writeBackup(file, heading, dumpSchemas(connection, schemas), lifetime.signal).finally(() => connection.destroy()),
    );
  });
  const megabytes = Math.ceil(statSync(file).size / 1e5) / 10;
  console.log(`Wrote ${file} (${megabytes} MB). It holds the keys, so guard it as you do the data folder.`);
}

function readFiles(folder: DataFolder): Record<string, string> {
  const isKept = (name: string): boolean => name.endsWith('.json') && ![SECRETS_FILE, RUNNING_FILE].includes(name);
  const names = [...readdirSync(folder.dir).filter(isKept), SANDBOX_JOURNAL].filter((name) =>
    existsSync(folder.path(name)),
  );
  return Object.fromEntries(names.map((name) => [name, new TextDecoder().decode(readFileSync(folder.path(name)))]));
}
