import { listQuarantinedSeats } from '@frontrow/contracts/ticket';
import { changeSettings, readPolicy, readSettings } from '@frontrow/contracts/user';
import { Policy } from '@frontrow/service';
import { eventually } from '../support/eventually';
import { startTestBox } from '../support/test-box';

let box;
beforeAll(async () => (box = await startTestBox()));
afterAll(() => box.stop());

const put = (body) =>
  fetch(`${box.url}/api/admin/settings`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${box.admin.token}`, 'content-type': 'application/json' },
    body,
  });

it('denies a staff route to everyone without its role', async () => {
  expect((await box.actors.anyone.call(readSettings)).code).toBe('SIGN_IN_NEEDED');
  expect((await box.actors.fan().call(readSettings)).code).toBe('FORBIDDEN');
  expect((await box.actors.staff('gate').call(readSettings)).code).toBe('FORBIDDEN');
  expect(await box.actors.staff('operator').call(readSettings)).toMatchObject({ holdTtlMs: 300_000 });
});

it('keeps internal routes off the public port, and wants a service credential on the private one', async () => {
  const user = box.service('user').url;
  expect((await box.actors.service(box.url).call(readPolicy)).code).toBe('NOT_FOUND');
  expect((await box.actors.fan(undefined, user).call(readPolicy)).code).toBe('FORBIDDEN');
  expect(await box.actors.service(user).call(readPolicy)).toMatchObject({ revocations: [] });
});

it('names the cause of bad input in a problem document', async () => {
  const reply = await put('{"changes": {"holdTtlMs": 1}}');
  expect(reply.headers.get('content-type')).toContain('application/problem+json');
  expect(await reply.json()).toMatchObject({ status: 400, detail: 'holdTtlMs must not be less than 1000' });
  expect(await (await put('{"chnages": {}}')).json()).toMatchObject({ detail: 'chnages is not a known field' });
  expect(await (await put('{')).json()).toMatchObject({ detail: 'The body is not JSON.' });
  expect(await (await put(' '.repeat(300_000))).json()).toMatchObject({ code: 'TOO_LARGE' });
});

it.each([
  ['is nested more than 100 deep', () => `{"name": ${'['.repeat(101)}`],
  ['has over 3000000 values', () => `[${'{},'.repeat(1_600_000)}`],
  ['has an object of over 1000 keys', () => `{${'"a":{},'.repeat(1001)}`],
  ['has a value of over 1 MB', () => `{"name": "${'a'.repeat(1_000_001)}"}`],
  ['has over 40 MB of text', () => `[${`"${'a'.repeat(999)}",`.repeat(41_000)}`],
])('refuses before parsing a body or a plan file that %s', async (cause, make) => {
  const init = { method: 'POST', headers: { authorization: `Bearer ${box.admin.token}` }, body: make() };
  for (const path of ['venues/any/plans', 'plan-previews']) {
    expect((await (await fetch(`${box.url}/api/admin/${path}`, init)).json()).detail).toContain(cause);
  }
});

it('does not take brackets inside a text for nesting', async () => {
  expect((await put(JSON.stringify({ changes: { blockedWords: Array(9).fill(`\\"${'['.repeat(30)}`) } }))).ok).toBe(
    true,
  );
});

it('refuses a cursor that no list could have given', async () => {
  expect(await box.admin.call(listQuarantinedSeats, { query: { after: '·' } })).toMatchObject({
    code: 'INVALID_INPUT',
  });
});

it.each(['/', '/orders/1', '/admin/', '/admin/index.html', '/gate/'])(
  'lets %s run only its own scripts, unframed',
  async (path) => {
    const reply = await fetch(box.url + path);
    const policy = reply.headers.get('content-security-policy').split('; ');
    expect(policy).toEqual(
      expect.arrayContaining(["default-src 'self'", "script-src 'self' 'wasm-unsafe-eval'", "frame-ancestors 'none'"]),
    );
    expect([reply.status, reply.headers.get('x-content-type-options')]).toEqual([200, 'nosniff']);
  },
);

it.each(['time', 'shows', 'account', 'nothing'])(
  'lets no browser guess the type of /api/%s, or another site read it',
  async (path) => {
    const { headers } = await fetch(`${box.url}/api/${path}`, { headers: { origin: 'https://example.com' } });
    expect([headers.get('x-content-type-options'), headers.get('access-control-allow-origin')]).toEqual([
      'nosniff',
      null,
    ]);
  },
);

it('brings a changed setting to every app without a restart', async () => {
  await box.admin.expect(changeSettings, { body: { changes: { orderTtlMs: 120_000 } } });
  await eventually(() => expect(box.service('ticket').get(Policy).settings.orderTtlMs).toBe(120_000));
});

it('describes its public routes in OpenAPI', async () => {
  const { paths } = await (await fetch(`${box.url}/api/openapi.json`)).json();
  expect(paths['/api/shows/{showId}/holds'].post.operationId).toBe('holdSeats');
  expect(Object.keys(paths['/api/payment-callbacks/{channel}'].post.responses.default.content)).toEqual(['*/*']);
  expect(Object.keys(paths).filter((path) => !path.startsWith('/api/'))).toEqual([]);
});
