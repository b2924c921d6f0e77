import { Refusal, roles, type Route } from '@frontrow/contracts';
import { scanTicket } from '@frontrow/contracts/ticket';
import * as user from '@frontrow/contracts/user';
import { changeVenue, createVenue, listVenues, readVenue } from '@frontrow/contracts/venue';
import { Outage } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { AccessTokens, AuditTrail, Client, Peers } from '@frontrow/service';
import { TOTP } from 'otpauth';
import { eventually } from '../support/eventually';
import { signInFan } from '../support/sign-in';
import { startTestBox, type TestBox } from '../support/test-box';
import { callers, whoMayCall } from './who-may-call';

let box: TestBox;
beforeAll(async () => (box = await startTestBox()));
afterAll(() => box.stop());
afterEach(() => jest.restoreAllMocks());

const password = 'correct horse battery';
const venue = {
  name: { zh: '静安体育中心', en: 'Jing’an' },
  address: { zh: '汶水路', en: 'Wenshui Road' },
  timeZone: 'Asia/Shanghai',
};
const codeOf = (answer) => (answer instanceof Refusal ? answer.code : 'done');
const signIn = (body) => box.actors.anyone.call(user.signInStaff, { body });
const signedOut = (client, route: Route = user.readOwnStaff) =>
  eventually(async () => expect(codeOf(await client.call(route))).toBe('SIGN_IN_NEEDED'));
const search = async (query) => (await box.admin.expect(user.searchAuditLog, { query })).items;
const entries = (query, count) =>
  eventually(async () => {
    const items = await search(query);
    expect(items).toHaveLength(count);
    return items;
  });

async function open(username) {
  const session = await box.actors.anyone.expect(user.signInStaff, { body: { username, password } });
  return Object.assign(new Client(box.url, session.accessToken), { session });
}

async function hire(...roles) {
  const body = { username: `u${newId()}`, name: '林悦', roles, password };
  const { id, username } = await box.admin.expect(user.addStaff, { body });
  return Object.assign(await open(username), { id, username, params: { staffMemberId: id } });
}

async function issueKey(scopes, readOnly = false) {
  const key = await box.admin.expect(user.issueApiKey, {
    body: { name: 'North turnstile', scopes, readOnly, validForDays: 30 },
  });
  return Object.assign(new Client(box.url, key.token), { id: key.id });
}

it('lets exactly those in the table call each route of the OpenAPI document', async () => {
  const { paths } = (await (await fetch(`${box.url}/api/openapi.json`)).json()) as { paths: object };
  const device = { kind: 'device', id: newId() } as const;
  const tokens = {
    fan: box.actors.fan().token,
    device: new AccessTokens(new Keyring(box.installation.masterKeys)).sign(device, new Date(Date.now() + 600_000)),
    scores: (await issueKey(['scores'])).token,
    ...Object.fromEntries(roles.map((role) => [role, box.actors.staff(role).token])),
  };
  const operations = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => [method.toUpperCase(), path]),
  );

  async function admits(who, method, path) {
    // This key is refused just after the caller is admitted, so no handler runs.
    const headers = {
      'idempotency-key': 'k'.repeat(200),
      ...(tokens[who] && { authorization: `Bearer ${tokens[who]}` }),
    };
    const answer = await fetch(box.url + path.replace(/\{\w+\}/g, newId()), { method, headers });
    const { code } = (await answer.json()) as { code: string };
    if (code === (who === 'nobody' ? 'SIGN_IN_NEEDED' : 'FORBIDDEN')) return [];
    return [code === 'INVALID_INPUT' ? who : `${who} (${code})`];
  }

  const wrong = [];
  for (const [method, path] of operations) {
    const admitted = (await Promise.all(callers.map((who) => admits(who, method, path)))).flat().sort().join();
    const listed = whoMayCall(method, path)?.toSorted().join() ?? 'nothing';
    if (admitted !== listed) wrong.push(`${method} ${path} admits ${admitted}, but who-may-call.ts says ${listed}`);
  }
  expect(wrong).toEqual([]);
  expect(operations.length).toBeGreaterThan(100);
});

describe('staff', () => {
  it('refuses a taken username, whatever its case', async () => {
    const body = { username: 'Mei', name: 'Mei', roles: ['gate' as const], password };
    await box.admin.expect(user.addStaff, { body });
    expect(codeOf(await box.admin.call(user.addStaff, { body: { ...body, username: 'MEI' } }))).toBe('USERNAME_TAKEN');
  });

  it('signs a member out when their roles change, and keeps a disabled one out', async () => {
    const member = await hire('operator');
    const change = (body) =>
      box.admin.expect(user.changeStaff, { params: member.params, body: { name: 'Lin', roles: ['support'], ...body } });
    await change({ disabled: false });
    await signedOut(member, listVenues);
    expect(codeOf(await (await open(member.username)).call(listVenues))).toBe('FORBIDDEN');
    await change({ disabled: true });
    expect(codeOf(await signIn({ username: member.username, password }))).toBe('WRONG_PASSWORD');
  });

  it('keeps one administrator when two disable each other at once', async () => {
    const pair = [await hire('administrator'), await hire('administrator')];
    const body = { name: 'Lin', roles: ['administrator' as const], disabled: true };
    const answers = await Promise.all(pair.map(({ params }) => box.admin.call(user.changeStaff, { params, body })));
    expect(answers.map(codeOf).sort()).toEqual(['LAST_ADMINISTRATOR', 'done']);
  });

  it('locks a member out after five wrong passwords, however fast they come, until a reset', async () => {
    const { username, params } = await hire('gate');
    const tries = await Promise.all(Array.from({ length: 8 }, () => signIn({ username, password: 'not it' })));
    expect(tries.map(codeOf).sort()).toEqual([...Array(3).fill('LOCKED_OUT'), ...Array(5).fill('WRONG_PASSWORD')]);
    expect(codeOf(await signIn({ username, password }))).toBe('LOCKED_OUT');
    await box.admin.expect(user.resetStaff, { params, body: { password: 'a new beginning', removeTotp: false } });
    expect(codeOf(await signIn({ username, password: 'a new beginning' }))).toBe('done');
  });

  it('changes a password only for the old one, and ends the other sessions', async () => {
    const member = await hire('finance');
    const other = await open(member.username);
    const change = (old) =>
      member.call(user.changeOwnPassword, { body: { password: old, newPassword: 'a new beginning' } });
    expect([codeOf(await change('not it')), codeOf(await change(password))]).toEqual(['WRONG_PASSWORD', 'done']);
    await signedOut(other);
    expect(await member.expect(user.readOwnStaff)).toMatchObject({ id: member.id });
    expect(codeOf(await signIn({ username: member.username, password }))).toBe('WRONG_PASSWORD');
  });

  it('asks for an authenticator code once one is confirmed, takes each once, and survives a lost phone', async () => {
    const member = await hire('support');
    const { username, params } = member;
    const totp = new TOTP({ secret: (await member.expect(user.beginTotp, { body: { password } })).secret });
    expect(codeOf(await signIn({ username, password }))).toBe('done');
    await member.expect(user.confirmTotp, { body: { code: totp.generate() } });

    const totpCode = totp.generate({ timestamp: Date.now() + 30_000 });
    expect(codeOf(await signIn({ username, password }))).toBe('TOTP_NEEDED');
    expect(codeOf(await signIn({ username, password, totpCode }))).toBe('done');
    expect(codeOf(await signIn({ username, password, totpCode }))).toBe('WRONG_TOTP');
    await box.admin.expect(user.resetStaff, { params, body: { password, removeTotp: true } });
    expect(codeOf(await signIn({ username, password }))).toBe('done');
  });

  it('signs a fan out everywhere, but not a member of staff', async () => {
    const [fan, support, member] = [await signInFan(box), box.actors.staff('support'), await hire('gate')];
    const found = await support.expect(user.findAccount, { body: { phone: `+86 ${fan.phone}` } });
    expect(found).toMatchObject({ id: fan.id, sessions: 1, maskedPhone: expect.stringContaining('*') });
    await support.expect(user.kickFan, { params: { accountId: fan.id } });
    await signedOut(fan, user.readAccount);
    expect(codeOf(await fan.call(user.refreshSession, { body: { refreshToken: fan.refreshToken } }))).toBe(
      'SIGN_IN_NEEDED',
    );
    expect(codeOf(await support.call(user.kickFan, { params: { accountId: member.id } }))).toBe('NOT_FOUND');
  });

  it('changes all the settings of a request or none', async () => {
    const before = await box.admin.expect(user.readSettings);
    const refused = await box.admin.call(user.changeSettings, {
      body: { changes: { holdTtlMs: 9000, orderTtlMs: 1 } },
    });
    expect(refused).toMatchObject({ problem: { detail: expect.stringContaining('orderTtlMs') } });
    expect(await box.admin.expect(user.readSettings)).toEqual(before);
  });
});

describe('an API key', () => {
  it('keeps to its scope, and a read-only one to reading', async () => {
    const [turnstile, reader] = [await issueKey(['gate']), await issueKey(['operator'], true)];
    expect(codeOf(await turnstile.call(listVenues))).toBe('FORBIDDEN');
    expect(codeOf(await turnstile.call(scanTicket, { params: { showId: newId() }, body: {} as never }))).toBe(
      'INVALID_INPUT',
    );
    expect(codeOf(await reader.call(listVenues))).toBe('done');
    expect(codeOf(await reader.call(createVenue, { body: venue }))).toBe('FORBIDDEN');
    await expect(issueKey(['administrator'])).rejects.toThrow('INVALID_INPUT');
  });

  it('is named in the audit log, and stays revoked for as long as it would have lived', async () => {
    const key = await issueKey(['operator']);
    await key.expect(createVenue, { body: venue });
    expect(await entries({ actorId: key.id }, 1)).toMatchObject([{ actorKind: 'key', actorName: 'North turnstile' }]);
    await box.admin.expect(user.revokeApiKey, { params: { apiKeyId: key.id } });
    await signedOut(key, listVenues);

    const [listed] = (await box.admin.expect(user.listApiKeys)).items;
    const { revocations } = await box.actors.service(box.service('user').url).expect(user.readPolicy);
    expect(listed).not.toHaveProperty('token');
    expect(Date.parse(revocations.find(({ sessionId }) => sessionId === key.id).until)).toBeGreaterThan(
      Date.parse(listed.expiresAt),
    );
  });
});

describe('the audit log', () => {
  it('holds who changed what and when, but no reads, refusals or scans', async () => {
    const [member, began] = [await hire('operator'), new Date().toISOString()];
    await member.call(scanTicket, { params: { showId: newId() }, body: { code: 'smudged' } });
    await member.call(createVenue, { body: { ...venue, timeZone: 'Mars/Olympus' } });
    const { id } = await member.expect(createVenue, { body: venue });
    await member.expect(readVenue, { params: { venueId: id } });
    await member.expect(changeVenue, { params: { venueId: id }, body: venue });

    const shared = { actorName: '林悦', outcome: 'done', subjects: [{ kind: 'venueId', id }] };
    const found = await entries({ actorId: member.id }, 2);
    expect(found).toMatchObject([
      { ...shared, action: 'changeVenue' },
      { ...shared, action: 'createVenue' },
    ]);
    expect(await search({ subjectId: id, from: began })).toEqual(found);
    expect(await search({ subjectId: id, until: began })).toEqual([]);
    expect(await search({ subjectId: id, after: found[0].id })).toEqual([found[1]]);
    expect(await box.database('ticket').rows('SELECT id FROM audit_trail')).toEqual([]);
  });

  it('keeps choices and numbers, and no name or password', async () => {
    const { id, username } = await hire('finance', 'gate');
    await box.changeSettings({ holdTtlMs: 240_000 });
    expect((await entries({ subjectId: id }, 1))[0].facts).toEqual({ roles: ['finance', 'gate'] });
    expect((await entries({ action: 'changeSettings' }, 2))[0].facts).toEqual({ holdTtlMs: 240_000 });
    const stored = JSON.stringify(await box.database('user').rows('SELECT * FROM audit_entry'));
    for (const secret of [password, username, '林悦']) expect(stored).not.toContain(secret);
  });

  it('has its record before personal data is read, and keeps it when the request then fails', async () => {
    const caller = { kind: 'staff' as const, id: newId(), sessionId: newId(), roles: [] };
    const request = { caller, params: { orderId: newId() }, query: undefined, body: undefined };
    const route = {
      method: 'GET',
      path: '/api/admin/orders/:orderId/people',
      summary: 'Unmask',
      access: ['support'],
      audit: 'unmasking',
    } as const;
    const look = box
      .service('order')
      .get(AuditTrail)
      .around(route, request, async () => {
        throw new Error(`${(await box.database('order').rows('SELECT id FROM audit_trail')).length} on record`);
      });
    await expect(look).rejects.toThrow('1 on record');
    expect(await entries({ kind: 'unmasking' }, 1)).toMatchObject([{ actorId: caller.id, outcome: 'unknown' }]);
  });

  it('changes nothing when the record cannot be written', async () => {
    const before = await box.admin.expect(listVenues);
    jest.spyOn(box.service('venue').get(AuditTrail) as never, 'keep').mockRejectedValue(new Outage('MySQL is away.'));
    expect(codeOf(await box.admin.call(createVenue, { body: venue }))).toBe('UNAVAILABLE');
    expect(await box.admin.expect(listVenues)).toEqual(before);
  });

  it('has an entry once, although the reply to its filing was lost', async () => {
    const peers = box.service('venue').get(Peers);
    const send = peers.expect.bind(peers);
    let filings = 0;
    jest.spyOn(peers, 'expect').mockImplementation(async (route, input) => {
      const answer = await send(route, input);
      if (route === user.fileAuditRecords && ++filings === 1) throw new Outage('The reply was lost.');
      return answer;
    });
    const { id } = await box.admin.expect(createVenue, { body: venue });
    await eventually(() => expect(filings).toBeGreaterThan(1));
    await entries({ subjectId: id }, 1);
  });
});
