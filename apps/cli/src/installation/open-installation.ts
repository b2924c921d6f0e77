import { join } from 'node:path';
import { domainApps } from '@frontrow/contracts';
import { provisionSchemas, schemaUrl, type SchemaAccount } from '@frontrow/database';
import type { Configuration } from '../configuration/configuration';
import type { Lifetime } from '../process/lifetime';
import { schemaOf } from './connect';
import { DataFolder, noInstallation, requireKind, type DataKind, type Secrets } from './data-folder';
import { DatabaseMark } from './database-mark';
import type { Installation } from './installation';
import { countPendingMigrations } from './pending-migrations';
import { lockOrFindOwner, shareServers, sharedServers, startServers, type ServerUrls } from './private-servers';
import { migrate } from './schemas';
import { builtSites } from './sites';

export interface OpenOptions {
  dir: string;
  configuration: Configuration;
  /** What the data must be. Left out, it may be either, and is real if it is new. */
  kind?: DataKind;
  /**
   * `own` keeps the folder to itself, and sets up and migrates the data.
   * `migrate` does that to the data, also beside a running installation. `visit` changes nothing.
   */
  purpose?: 'own' | 'migrate' | 'visit';
  /** Runs when the schemas exist, before they are marked and migrated. */
  load?(databaseUrls: Installation['databaseUrls']): Promise<void>;
}

export interface OpenedInstallation extends ServerUrls {
  installation: Installation;
  folder: DataFolder;
  kind: DataKind;
  /** The migrations that ran. */
  migrated: string[];
  /** Known not to have been running. A cluster never is, since its apps may be on other machines. */
  stopped: boolean;
}

/** Makes a data folder and its configuration ready for apps to start on. `lifetime` stops what this starts. */
export async function openInstallation(options: OpenOptions, lifetime: Lifetime): Promise<OpenedInstallation> {
  const { configuration, purpose = 'own' } = options;
  const folder = new DataFolder(options.dir);
  const { secrets, servers, announce } = await openFolder(folder, options, lifetime);
  const { kind } = secrets;
  const masterKeys = configuration.masterKeys ?? secrets.masterKeys;
  const databaseUrls = configuration.databaseUrls ?? accountUrls(servers, configuration.namespace, secrets);
  if (!masterKeys) throw new Error('The configuration lacks masterKeys');

  // Before provisioning, which would change the passwords of another installation's accounts.
  const mark = databaseUrls.user ? new DatabaseMark(databaseUrls.user, kind, masterKeys) : undefined;
  await mark?.check(servers.mysqlUrl);
  if (purpose !== 'visit' && servers.mysqlUrl) {
    await provisionSchemas(servers.mysqlUrl, Object.values(databaseUrls).map(accountIn));
  }
  await options.load?.(databaseUrls);
  const pending = await countPendingMigrations(databaseUrls);
  if (purpose === 'visit' && pending > 0) throw new Error('The database is not up to date. Run `frontrow migrate`');
  if (purpose !== 'visit') await mark?.write();
  const migrated = pending > 0 ? await migrate(databaseUrls) : [];
  if (announce) shareServers(folder, servers);

  const installation: Installation = {
    ...configuration,
    publicUrl: configuration.publicUrl ?? `http://127.0.0.1:${configuration.port}`,
    redisUrl: servers.redisUrl,
    databaseUrls,
    masterKeys,
    // Both this file's bundle and those of the other programs lie in apps/NAME/dist.
    sites: builtSites(join(__dirname, '../..')),
  };
  return { ...servers, installation, folder, kind, migrated, stopped: announce };
}

interface OpenedFolder {
  secrets: Partial<Secrets> & Pick<Secrets, 'kind'>;
  servers: ServerUrls;
  announce: boolean;
}

async function openFolder(folder: DataFolder, options: OpenOptions, lifetime: Lifetime): Promise<OpenedFolder> {
  const { configuration, purpose = 'own' } = options;
  const found = folder.secrets();
  const kind = options.kind ?? found?.kind ?? 'real';
  if (found) requireKind(folder.dir, found.kind, kind);

  // A cluster's configuration is complete, and needs no folder.
  const { masterKeys, databaseUrls, mysqlUrl, redisUrl } = configuration;
  if (masterKeys && databaseUrls && redisUrl)
    return { secrets: { kind }, servers: { mysqlUrl, redisUrl }, announce: false };
  if (!found && purpose === 'visit') throw noInstallation(folder.dir);

  const owner = lockOrFindOwner(folder, lifetime);
  if (owner && purpose === 'own') throw owner;
  if (owner) {
    const servers = await sharedServers(folder, owner);
    return { secrets: folder.secrets() ?? { kind }, servers, announce: false };
  }
  const secrets = folder.secrets() ?? folder.generateSecrets(kind);
  return { secrets, servers: await startServers(folder, configuration, lifetime), announce: true };
}

function accountUrls(
  { mysqlUrl }: ServerUrls,
  namespace: string,
  secrets: Partial<Secrets>,
): Installation['databaseUrls'] {
  const { schemaPasswords } = secrets;
  if (!mysqlUrl || !schemaPasswords) throw new Error('The configuration lacks databaseUrls');
  return Object.fromEntries(
    domainApps.map((app) => [
      app,
      schemaUrl(mysqlUrl, { name: `${namespace}_${app}`, password: schemaPasswords[app] }),
    ]),
  );
}

function accountIn(url: string): SchemaAccount {
  const { username, password } = new URL(url);
  if (username === schemaOf(url)) return { name: username, password: decodeURIComponent(password) };
  throw new Error(`With mysqlUrl, the account ${username} must be named as its schema, ${schemaOf(url)}`);
}
