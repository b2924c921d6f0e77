import { randomBytes } from 'node:crypto';
import { readdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { builtSites, migrate, provision, type Installation, type SchemaPasswords } from '@frontrow/cli';
import { domainApps } from '@frontrow/contracts';
import { sandboxSettings, startSandbox, type SandboxKeys } from '@frontrow/sandbox';
import { generateMasterKeys } from '@frontrow/secrets';
import { freePort } from '@frontrow/servers';

/** Set by the jest project of that name. */
export const onRocketmq = 'TEST_ON_ROCKETMQ' in globalThis;

export interface TestInstallation {
  installation: Installation;
  sandbox: Awaited<ReturnType<typeof startSandbox>>;
  /** The port of `publicUrl`, on which nothing listens yet. */
  port: number;
}

/** Fresh schemas in the servers of this run, and a sandbox of their own, for apps to be started on. */
export async function createTestInstallation(changes?: Partial<Installation>): Promise<TestInstallation> {
  const { TEST_MYSQL_URL = '', TEST_REDIS_URL = '', TEST_SANDBOX_KEYS = '', TEST_LOG = 'error' } = process.env;
  const keys = JSON.parse(TEST_SANDBOX_KEYS) as SandboxKeys;
  const namespace = onRocketmq ? takeDeclaredNamespace() : `t${randomBytes(4).toString('hex')}`;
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
    rocketmqUrl: onRocketmq ? process.env.TEST_ROCKETMQ_URL : undefined,
    masterKeys: generateMasterKeys(),
    // So that a test can give each fan an address of their own.
    trustedProxies: ['127.0.0.1'],
    logLevel: TEST_LOG,
    sites: builtSites(join(__dirname, '../../..')),
    ...sandboxSettings(keys, sandbox.url),
    ...changes,
  };
  return { installation, sandbox, port };
}

/** Each is an empty folder, which only one of jest's workers can remove. */
function takeDeclaredNamespace(): string {
  const pool = process.env.TEST_NAMESPACE_POOL ?? '';
  for (const namespace of readdirSync(pool)) {
    try {
      rmdirSync(join(pool, namespace));
      return namespace;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
  throw new Error('Every namespace of the test broker is taken. Raise NAMESPACES in start-servers-with-rocketmq.ts.');
}
