import 'reflect-metadata';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apps, exitAfter, withLifetime, type Lifetime } from '@frontrow/cli';
import type { Access } from '@frontrow/contracts';
import { publicRoutes } from '@frontrow/contracts/catalogue';
import { RateLimits } from '@frontrow/service';
import { startReceiver } from '../notices/receiver';
import startServers from '../support/start-servers';
import stopServers from '../support/stop-servers';
import { startTestBox } from '../support/test-box';
import { furnish, type Furniture } from './furnish';
import hooks from './hooks.py';

const LEFT_OUT = [
  // Frontrow would post to whatever address was made up.
  'createWebhook',
  'changeWebhook',
  // Their answers never end.
  'openLiveSocket',
  'openLiveStream',
  // It would sign the fan out for the rest of the run.
  'deleteAccount',
];

const OPTIONS = {
  '--checks': 'not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance',
  '--phases': 'coverage,fuzzing',
  '--max-examples': '30',
  '--max-redirects': '0',
  '--generation-database': 'none',
  '--suppress-health-check': 'all',
  '--warnings': 'off',
};

/** Or most requests would get no further than a 429. */
class NoLimits extends RateLimits {
  override countEach(uses: unknown[]): Promise<number[]> {
    return Promise.resolve(uses.map(() => 1));
  }
}

function tokenFor(access: Access, { fan, staff, scanner }: Furniture['callers']): string | undefined {
  return (access === 'scanner' ? scanner : typeof access === 'string' ? fan : staff).token;
}

/** Runs schemathesis against a private installation. Arguments are passed on to it. */
async function fuzz(lifetime: Lifetime): Promise<void> {
  const dir = await mkdtemp(join(tmpdir(), 'frontrow-fuzz-'));
  lifetime.defer(() => rm(dir, { recursive: true }));
  await writeFile(join(dir, 'hooks.py'), hooks);
  await startServers();
  lifetime.defer(stopServers);

  const unlimited = [{ provide: RateLimits, useFactory: () => new NoLimits(undefined as never) }];
  const box = await lifetime.keep(
    startTestBox({
      installation: { webhookNetworks: ['127.0.0.1'] },
      settings: { challengeDifficulty: 0, commentsEnabled: true },
      substitutes: Object.fromEntries(apps.map(({ name }) => [name, unlimited])),
    }),
  );
  const receiver = await lifetime.keep(startReceiver([]));
  const { callers, ...specimens } = await furnish(box, receiver.url);
  const tokens = Object.fromEntries(publicRoutes.map(({ name, access }) => [name, tokenFor(access, callers)]));

  const args = [
    ...['run', `${box.url}/api/openapi.json`, '--no-shrink', '--continue-on-failure'],
    ...Object.entries(OPTIONS).flat(),
    ...LEFT_OUT.flatMap((name) => ['--exclude-operation-id', name]),
    ...process.argv.slice(2),
  ];
  const env = {
    ...process.env,
    SCHEMATHESIS_HOOKS: join(dir, 'hooks.py'),
    FRONTROW_SPECIMENS: JSON.stringify({ ...specimens, tokens }),
  };
  const child = spawn('schemathesis', args, { cwd: dir, env, stdio: 'inherit', signal: lifetime.signal });
  const [exitCode] = await once(child, 'exit').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error('Install schemathesis first: pipx install schemathesis') : error;
  });
  if (exitCode !== 0) throw new Error('schemathesis failed; the cause is above');
}

void exitAfter(withLifetime(fuzz));
