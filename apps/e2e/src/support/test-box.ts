import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { apps, builtSites, migrate, provision, startBox } from '@frontrow/cli';
import type { Box, BoxOptions, Installation, SchemaPasswords } from '@frontrow/cli';
import { domainApps, type DomainApp } from '@frontrow/contracts';
import { changeSettings, type Settings } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { SandboxClient, sandboxSettings, startSandbox, type SandboxKeys } from '@frontrow/sandbox';
import { generateMasterKeys } from '@frontrow/secrets';
import { freePort } from '@frontrow/servers';
import { Policy } from '@frontrow/service';
import { Actors, type Actor } from './actors';

export interface TestBoxOptions extends Pick<BoxOptions, 'substitutes' | 'logTo'> {
  settings?: Partial<Settings>;
  installation?: Partial<Installation>;
}

export interface TestBox extends Box {
  installation: Installation;
  actors: Actors;
  admin: Actor;
  sandbox: SandboxClient;
  database(app: DomainApp): Database;
  /** Resolves once every app has the new values. */
  changeSettings(changes: Partial<Settings>): Promise<void>;
}

/** A whole installation in this process, on fresh schemas, with its own sandbox. Start one for each test file. */
export async function startTestBox(options: TestBoxOptions = {}): Promise<TestBox> {
  const { TEST_MYSQL_URL = '', TEST_REDIS_URL = '', TEST_SANDBOX_KEYS = '', TEST_LOG = 'error' } = process.env;
  const keys = JSON.parse(TEST_SANDBOX_KEYS) as SandboxKeys;
  const namespace = `t${randomBytes(4).toString('hex')}`;
  const passwords = Object.fromEntries(domainApps.map((app) => [app, namespace + app])) as SchemaPasswords;
  const databaseUrls = await provision(TEST_MYSQL_URL, namespace, passwords);
  await migrate(databaseUrls);

  const sandbox = await startSandbox({ keys });
  const port = await freePort();
  const installation: Installation = {
    namespace,
    databaseUrls,
    publicUrl: `http://127.0.0.1:${port}`,
    redisUrl: TEST_REDIS_URL,
    masterKeys: generateMasterKeys(),
    // So that a test can give each fan an address of their own.
    trustedProxies: ['127.0.0.1'],
    logLevel: TEST_LOG,
    sites: builtSites(join(__dirname, '../../..')),
    ...sandboxSettings(keys, sandbox.url),
    ...options.installation,
  };
  const box = await startBox(installation, { ...options, host: '127.0.0.1', port });
  const actors = new Actors(box.url, installation.masterKeys);
  const admin = actors.staff('administrator');

  const testBox: TestBox = {
    ...box,
    installation,
    actors,
    admin,
    sandbox: new SandboxClient(sandbox.url),
    database: (app) => box.service(app).get(Database),
    async changeSettings(changes) {
      await admin.expect(changeSettings, { body: { changes } });
      for (const { name } of apps) await box.service(name).get(Policy).follow();
    },
    async stop() {
      await box.stop();
      await sandbox.close();
    },
  };
  if (options.settings) await testBox.changeSettings(options.settings);
  return testBox;
}
