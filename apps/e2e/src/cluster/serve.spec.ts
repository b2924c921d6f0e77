import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { apps } from '@frontrow/cli';
import { servedApps } from '@frontrow/cli/cluster/load-app';
import { freePort } from '@frontrow/servers';
import { frontrow, Frontrow } from '../cli/frontrow';
import { eventually } from '../support/eventually';

const deploy = join(__dirname, '../../../../deploy');
const dir = mkdtempSync(join(tmpdir(), 'frontrow-serve-'));
afterAll(() => rmSync(dir, { recursive: true }));

test('a cluster has every app that one box has', () => {
  expect(servedApps.toSorted()).toEqual(['gateway', ...apps.map(({ name }) => name)].sort());
});

test('names an unknown app, and whatever the configuration lacks', async () => {
  const [unknown, bare] = await Promise.all(['tickets', 'ticket'].map((app) => frontrow('serve', app, '--data', dir)));
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringContaining('There is no app "tickets"') });
  expect(bare).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/masterKeys, .*peers\.user.*databaseUrls\.ticket/),
  });
});

test("migrates and serves from the deployment's secrets, and ends cleanly on SIGTERM", async () => {
  const [mysql, redis] = [new URL(process.env.TEST_MYSQL_URL), new URL(process.env.TEST_REDIS_URL)];
  cpSync(join(deploy, 'make-secrets.sh'), join(dir, 'make-secrets.sh'));
  execFileSync(join(dir, 'make-secrets.sh'), [mysql.host, redis.host], {
    env: { ...process.env, MYSQL_ROOT_PASSWORD: mysql.password, REDIS_PASSWORD: redis.password },
  });
  const secrets = (name) =>
    parseEnv(readFileSync(join(dir, 'secrets', `${name}.env`), 'utf8').replaceAll('frontrow_', 'served_'));
  const [port, nobody] = [await freePort(), await freePort()];
  const peers = apps.map(({ name }) => [
    `FRONTROW_PEERS_${name.toUpperCase()}`,
    `http://127.0.0.1:${name === 'user' ? port : nobody}`,
  ]);
  const shared = { ...secrets('shared'), ...Object.fromEntries(peers), FRONTROW_NAMESPACE: 'served' };
  const run = (secret, ...args) =>
    new Frontrow([...args, '--data', dir], '', {
      ...shared,
      ...secrets(secret),
      FRONTROW_PUBLIC_URL: 'https://a.test',
    });

  expect(await run('migrate', 'migrate').ended).toMatchObject({ code: 0 });
  const user = run('user', 'serve', 'user', '--port', String(port));
  try {
    await eventually(async () => expect((await fetch(`http://127.0.0.1:${port}/internal/health/ready`)).ok).toBe(true));
  } finally {
    expect(await user.stop('SIGTERM')).toMatchObject({ code: 0 });
  }
});
