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

it('brings a changed setting to every app without a restart', async () => {
  await box.admin.expect(changeSettings, { body: { changes: { orderTtlMs: 120_000 } } });
  await eventually(() => expect(box.service('ticket').get(Policy).settings.orderTtlMs).toBe(120_000));
});

it('describes its public routes in OpenAPI', async () => {
  const { paths } = await (await fetch(`${box.url}/api/openapi.json`)).json();
  expect(paths['/api/shows/{showId}/holds'].post.operationId).toBe('holdSeats');
  expect(Object.keys(paths).filter((path) => !path.startsWith('/api/'))).toEqual([]);
});
