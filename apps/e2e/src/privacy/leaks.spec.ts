import { PassThrough } from 'node:stream';
import { domainApps } from '@frontrow/contracts';
import { importGuestList, requestFapiao } from '@frontrow/contracts/order';
import { blockSeats } from '@frontrow/contracts/ticket';
import * as user from '@frontrow/contracts/user';
import { Client, Log, RedisLink } from '@frontrow/service';
import { Gauge, Registry } from 'prom-client';
import { guestList } from '../box-office/guest-list';
import { kindsTold } from '../notices/news';
import { refund, refundedFen, showWithFee } from '../refunds/box-office';
import { buy, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { newPhone, signInFan } from '../support/sign-in';
import { startTestBox } from '../support/test-box';

let box;
let logged = '';
beforeAll(async () => {
  const logTo = new PassThrough().setEncoding('utf8').on('data', (line) => (logged += line));
  box = await startTestBox({ logTo, installation: { logLevel: 'debug' } });
  await box.sandbox.setFaults({ refundLimits: false, refundDelayMs: 50 });
});
afterAll(() => box.stop());

/** Every table of every schema as text, the outboxes among them. */
async function readTables() {
  const tables = {};
  const textOf = (value) => (Buffer.isBuffer(value) ? value.toString() : value);
  for (const app of domainApps) {
    for (const [table] of (await box.database(app).rows('SHOW TABLES')).map(Object.values)) {
      const rows = await box.database(app).rows('SELECT * FROM ??', [table]);
      tables[`${app}.${table}`] = JSON.stringify(rows.map((row) => Object.values(row).map(textOf)));
    }
  }
  return tables;
}

/** The names and values of this installation's keys, the streams of messages among them. */
async function readRedis() {
  const redis = box.service('user').get(RedisLink);
  const reads = { string: ['get'], hash: ['hgetall'], set: ['smembers'], stream: ['xrange', '-', '+'] };
  const entries = [];
  for (const key of await redis.client.keys(redis.key('*'))) {
    const type = await redis.client.type(key);
    const [command, ...range] = reads[type] ?? [type === 'zset' ? 'zrange' : 'lrange', 0, -1];
    entries.push(key, await redis.client.call(command, key, ...range));
  }
  return entries.flat(3).join('\n');
}

/** A secret as it stands, and as a URL, Base64 or hexadecimal would carry it. */
const spellings = (secret) => [
  secret,
  encodeURIComponent(secret),
  ...['base64url', 'base64', 'hex'].map((encoding) => Buffer.from(secret).toString(encoding).replace(/.=*$/, '')),
];

async function findLeaks(secrets, code) {
  const metrics = await Promise.all(box.services.map((service) => service.get(Registry).metrics()));
  const places = { ...(await readTables()), redis: await readRedis(), metrics: metrics.join(), logs: logged };
  // Six digits also occur by chance inside longer numbers, ids and fractions.
  const codeAlone = new RegExp(`(?<![\\w.+/-])${code}(?![\\w+/-])`);
  const leaks = Object.entries(places).flatMap(([place, text]) => {
    const found = secrets.filter((secret) => spellings(secret).some((spelling) => text.includes(spelling)));
    return [...found, ...(codeAlone.exec(text) ?? [])].map((secret) => `${place}: ${secret}`);
  });
  return { leaks, places };
}

it('leaves nothing personal or secret readable in a log, a message, a metric, Redis or a table', async () => {
  const show = await showWithFee(box, 10);
  const fan = await signInFan(box);
  const [{ code }] = (await box.sandbox.sms(fan.phone)).map(({ params }) => params);
  const purchase = await buy(box, show, [0, 1], fan);
  await refund(purchase, [0]);
  const fapiao = { title: '武当山文化有限公司', taxNumber: '91310000MA1FL8XQ30', email: 'sanfeng@example.com' };
  await fan.expect(requestFapiao, { params: { orderId: purchase.order.id }, body: fapiao });

  const params = { showId: show.id };
  const guest = { ...newPerson(), name: '欧阳锋', phone: newPhone() };
  const { id: allotmentId } = await box.admin.expect(blockSeats, { params, body: { name: 'Press', seats: [2] } });
  const query = { allotmentId, source: 'comp', smsLanguage: 'zh' };
  await box.admin.expect(importGuestList, { params, query, body: guestList([guest]) });

  const login = { username: 'lin', password: 'correct horse battery' };
  await box.admin.expect(user.addStaff, { body: { ...login, name: '林悦', roles: ['administrator'] } });
  const staff = await box.actors.anyone.expect(user.signInStaff, { body: login });
  const apiKey = await new Client(box.url, staff.accessToken).expect(user.issueApiKey, {
    body: { name: 'Feed', scopes: ['scores'], readOnly: false, validForDays: 1 },
  });

  await refundedFen(purchase, 1);
  await eventually(async () => {
    expect(await kindsTold(fan)).toContain('refund_made');
    expect(await box.sandbox.sms(guest.phone)).toHaveLength(1);
  });

  // Refusals and faults are where a request gets quoted.
  const stranger = { ...newPerson(), name: '黄药师', phone: newPhone(), password: 'wrong horse battery' };
  await fan.call(user.addAttendee, { body: stranger });
  await box.admin.call(importGuestList, { params, query, body: guestList([stranger, stranger]) });
  await box.actors.anyone.call(user.signInStaff, { body: { username: 'lin', password: stranger.password } });
  await box.sandbox.setFaults({ calls: [{ call: 'sms.send', effect: 'fail', times: 1 }] });
  await box.actors.anyone.call(user.sendSignInCode, { body: { phone: stranger.phone } });
  expect(logged).toContain('A sign-in code was not accepted');

  const { alipay, wechatPay, wechatAccount, sms, masterKeys, databaseUrls } = box.installation;
  const secrets = [
    ...[stranger.name, stranger.documentNumber, stranger.phone, stranger.password],
    ...[alipay.privateKey.split('\n')[2], wechatPay.apiV3Key, wechatAccount.appSecret, sms.accessKeySecret],
    ...Object.values(databaseUrls),
    ...[...purchase.people, guest].flatMap(({ name, documentNumber }) => [name, documentNumber]),
    ...[fan.phone, guest.phone, ...Object.values(fapiao), '林悦', login.password, apiKey.token],
    ...[fan, staff].flatMap(({ accessToken, refreshToken }) => [accessToken, refreshToken]),
    await purchase.buyer.admission(),
    ...Object.values(masterKeys.keys),
  ];
  const { leaks, places } = await findLeaks(secrets, code);
  expect(leaks).toEqual([]);
  expect(places['order.outbox']).toContain(purchase.order.id);
  expect(places.redis).toContain(purchase.order.id);
  expect(logged).toContain('Handled a message');
});

it('sees a leak that is planted in each of those places', async () => {
  const [name, phone, documentNumber, token] = ['周伯通', newPhone(), newPerson().documentNumber, 'planted-token'];
  const service = box.service('order');
  service.get(Log).debug('Planted', { code: '246810', error: new Error(`GET /?name=${encodeURIComponent(name)}`) });
  const redis = service.get(RedisLink);
  await redis.client.xadd(redis.key('planted'), '*', 'message', JSON.stringify({ phone }));
  await box.database('order').run('CREATE TABLE planted (sealed BLOB) SELECT ? AS sealed', [btoa(documentNumber)]);
  new Gauge({ name: 'planted', help: token, registers: [service.get(Registry)] });

  expect((await findLeaks([name, phone, documentNumber, token], '246810')).leaks).toEqual([
    `order.planted: ${documentNumber}`,
    `redis: ${phone}`,
    `metrics: ${token}`,
    `logs: ${name}`,
    'logs: 246810',
  ]);
});
