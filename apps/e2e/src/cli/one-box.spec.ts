import { once } from 'node:events';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { readOrder } from '@frontrow/contracts/order';
import { scanTicket } from '@frontrow/contracts/ticket';
import { listAttendees, readSite, signInStaff } from '@frontrow/contracts/user';
import { SandboxClient } from '@frontrow/sandbox';
import { freePort } from '@frontrow/servers';
import { makeCode } from '@frontrow/ticket-code';
import { createConnection } from 'mysql2/promise';
import { request } from 'undici';
import { Actors } from '../support/actors';
import { buy, type Purchase } from '../support/buy';
import { createShowOnSale } from '../support/shows';
import { signInFan } from '../support/sign-in';
import { frontrow, Frontrow } from './frontrow';

// One installation's life, in order, through the built command with its private servers.
jest.setTimeout(240_000);

const root = mkdtempSync(join(tmpdir(), 'frontrow-box-'));
const [data, restored, backup] = ['real', 'restored', 'backup.gz'].map((name) => join(root, name));
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

let sandbox: Frontrow;
let server: Frontrow;
let site: { url: string; actors: Actors; sandbox: SandboxClient };
let purchase: Purchase;

async function up(dir: string) {
  server = new Frontrow(['up', '--data', dir]);
  const url = await server.ready();
  const actors = new Actors(url, readJson(dir, 'secrets.json').masterKeys);
  site = { url, actors, sandbox: new SandboxClient(await sandbox.ready()) };
}

function isListening(port: string) {
  return new Promise((resolve) => {
    const socket = connect(Number(port), '127.0.0.1').on('error', () => resolve(false));
    socket.on('connect', () => resolve(Boolean(socket.destroy())));
  });
}

const refusal = (cause: RegExp) => ({ code: 1, stdout: '', stderr: expect.stringMatching(cause) });

beforeAll(async () => {
  sandbox = new Frontrow(['sandbox', '--data', data]);
  await sandbox.ready();
  const port = await freePort();
  const configuration = { ...readJson(data, 'config.json'), port, publicUrl: `http://127.0.0.1:${port}` };
  writeFileSync(join(data, 'config.json'), JSON.stringify(configuration));
  await up(data);
});

afterAll(async () => {
  await Promise.all([server.stop(), sandbox.stop()]);
  rmSync(root, { recursive: true });
});

it('exposes no sandbox, metrics or internal route on the public port, even to a service', async () => {
  const headers = { authorization: `Bearer ${site.actors.service(site.url).token}` };
  const internal = ['facts/orders', 'facts/money', 'policy', 'captures', 'health/live', 'health/ready'];
  const spellings = ['/internal/', '//internal/', '/Internal/', '/%69nternal/', '/internal%2f', '/./internal/'];
  const detours = ['..', '%2e%2e', '..%2f..', '..;', '..\\..'].map((up) => `/api/shows/${up}/${up}/internal/`);
  const paths = [
    ...[...spellings, ...detours, `${site.url}/internal/`].flatMap((start) => internal.map((name) => start + name)),
    ...['/metrics', '/sms', '/gateway.do', '/control/ledger', '/../package.json', '/admin/%2e%2e/package.json'],
  ];
  for (const path of paths) {
    // Node's own client, because the others tidy a path before they send it.
    const [reply] = await once(get(site.url, { path, headers }), 'response');
    const isSitePage = (await text(reply)).includes('<div id="app"');
    expect([path, (reply.statusCode >= 400 && reply.statusCode < 500) || isSitePage]).toEqual([path, true]);
  }
  expect((await request(`${site.url}/internal/staff`, { method: 'POST', headers })).statusCode).toBe(404);
  expect((await site.actors.anyone.expect(readSite)).smsInboxUrl).toBeNull();
});

it('keeps its secrets to its owner, and has no staff until one is added', async () => {
  for (const path of [data, join(data, 'secrets.json')]) expect(statSync(path).mode & 0o077).toBe(0);
  const signIn = (username: string, password: string) =>
    site.actors.anyone.call(signInStaff, { body: { username, password } });
  expect(await signIn('administrator', 'frontrow-demo')).toMatchObject({ code: 'WRONG_PASSWORD' });

  const { stdout } = await frontrow('staff', 'add', 'lin', '--role', 'finance', '--data', data);
  expect(await signIn('lin', stdout.trim().split(' ').at(-1) ?? '')).toHaveProperty('accessToken');
});

it('refuses in one line a taken port, a folder in use, and real data as a demo', async () => {
  const port = String(await freePort());
  expect(await frontrow('up', '--data', data)).toEqual(refusal(/^frontrow: Port \d+ is taken[^\n]*\n$/));
  expect(await frontrow('keys', 'rotate', '--data', data)).toEqual(refusal(/is in use by process/));
  expect(await frontrow('demo', '--data', data, '--port', port)).toEqual(refusal(/holds real data/));
});

it("refuses a demo's data as real", async () => {
  const demo = mkdtempSync(join(data, 'demo-'));
  writeFileSync(join(demo, 'secrets.json'), JSON.stringify({ ...readJson(data, 'secrets.json'), kind: 'demo' }));
  expect(await frontrow('up', '--data', demo, '--port', String(await freePort()))).toEqual(refusal(/holds demo data/));
});

it('is told by the doctor what is wrong', async () => {
  const database = await createConnection(readJson(data, 'running.json').urls.mysqlUrl);
  await database.query('SET GLOBAL innodb_flush_log_at_trx_commit = 2');
  chmodSync(join(data, 'config.json'), 0o644);
  const { code, stdout } = await frontrow('doctor', '--data', data, '--json');
  await database.query('SET GLOBAL innodb_flush_log_at_trx_commit = 1');
  await database.end();

  expect(code).toBe(1);
  expect(JSON.parse(stdout).checks).toMatchObject([
    { name: 'keys', status: 'failed', detail: expect.stringContaining('chmod 600') },
    { name: 'durability', status: 'failed', detail: expect.stringContaining('innodb_flush_log_at_trx_commit') },
    ...['clock', 'public address', 'alipay', 'wechatPay', 'sms'].map((name) => ({ name, status: 'warning' })),
  ]);
});

it('has lost nothing after kill -9, and leaves nothing running after Ctrl-C', async () => {
  const { show } = await createShowOnSale({ admin: site.actors.staff('administrator') });
  purchase = await buy(site, show, [0, 1], await signInFan(site));
  expect(await frontrow('backup', backup, '--data', data)).toMatchObject({ code: 0 });
  await server.stop('SIGKILL');

  await up(data);
  const params = { orderId: purchase.order.id };
  expect(await purchase.buyer.fan.expect(readOrder, { params })).toEqual(purchase.order);
  const ports = Object.values<string>(readJson(data, 'running.json').urls).map((url) => new URL(url).port);
  expect(await server.stop()).toMatchObject({ code: 0 });
  expect(await Promise.all([...ports, new URL(site.url).port].map(isListening))).toEqual([false, false, false]);
});

it('restores neither over data nor from a file that was cut short', async () => {
  expect(statSync(backup).mode & 0o077).toBe(0);
  expect(await frontrow('restore', backup, '--data', data)).toEqual(refusal(/is not empty/));
  writeFileSync(`${backup}.cut`, readFileSync(backup).subarray(0, -4));
  expect(await frontrow('restore', `${backup}.cut`, '--data', restored)).toEqual(refusal(/not a whole Frontrow/));
  expect(readdirSync(root).sort()).toEqual(['backup.gz', 'backup.gz.cut', 'real']);
});

it('restores a backup that passes the audit and whose tickets scan, also after a key rotation', async () => {
  expect(await frontrow('restore', backup, '--data', restored)).toMatchObject({ code: 0 });
  expect((await frontrow('keys', 'rotate', '--data', restored)).stdout).toContain('k2');
  const audit = await frontrow('audit', '--data', restored, '--json');
  expect(JSON.parse(audit.stdout)).toMatchObject({ violations: 0, checked: { shows: 1, orders: 1 } });

  await up(restored);
  const scan = () =>
    site.actors.staff('gate').expect(scanTicket, {
      params: { showId: purchase.buyer.show.id },
      body: { code: makeCode(purchase.tickets[0].credential ?? '', Date.now()) },
    });
  expect([await scan(), await scan()]).toMatchObject([{ verdict: 'admitted' }, { verdict: 'already_used' }]);
  expect((await purchase.buyer.fan.expect(listAttendees)).items).toHaveLength(2);
});
