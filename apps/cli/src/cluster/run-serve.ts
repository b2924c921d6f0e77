import { join } from 'node:path';
import { domainApps, type AppName } from '@frontrow/contracts';
import type { Configuration } from '../configuration/configuration';
import { readConfiguration } from '../configuration/read-configuration';
import { DatabaseMark } from '../installation/database-mark';
import type { Installation } from '../installation/installation';
import { builtSites } from '../installation/sites';
import { runUntilStopped } from '../process/lifetime';
import { loadApp, servedApps } from './load-app';
import { serveApp } from './serve-app';

export interface ServeOptions {
  data: string;
  port?: number;
}

export async function runServe(wanted: string, options: ServeOptions): Promise<void> {
  const name = servedApps.find((app) => app === wanted);
  if (!name) throw new Error(`There is no app "${wanted}". Choose from ${servedApps.join(', ')}`);
  const configuration = readConfiguration(options.data);
  const { host, port, peers = {}, metricsPort } = { ...configuration, ...options };
  const installation = installationFor(name, configuration);
  const app = await loadApp[name]();

  const { databaseUrls, masterKeys } = installation;
  if (name === 'user' && databaseUrls.user) await new DatabaseMark(databaseUrls.user, 'real', masterKeys).check();

  await runUntilStopped(async (lifetime) => {
    await serveApp(app, installation, { host, port, peers, metricsPort }, lifetime);
    console.log(`${name} is listening on ${host}:${port}`);
  });
}

/** A copy has no data folder to fall back on, so all that copies must agree on has to be given. */
function installationFor(app: AppName, configuration: Configuration): Installation {
  const { publicUrl, masterKeys, redisUrl, databaseUrls = {}, peers = {} } = configuration;
  const needed = {
    publicUrl,
    masterKeys,
    redisUrl,
    ...Object.fromEntries(servedApps.map((name) => [`peers.${name}`, name === 'gateway' || peers[name]])),
    ...Object.fromEntries(domainApps.map((name) => [`databaseUrls.${name}`, name !== app || databaseUrls[name]])),
  };
  const missing = Object.entries(needed).flatMap(([name, value]) => (value ? [] : [name]));
  if (!publicUrl || !masterKeys || !redisUrl || missing.length > 0) {
    throw new Error(`To serve ${app}, the configuration needs ${missing.join(', ')}`);
  }
  // This file's bundle lies in apps/cli/dist.
  const sites = builtSites(join(__dirname, '../..'));
  return { ...configuration, publicUrl, masterKeys, redisUrl, databaseUrls, sites };
}
