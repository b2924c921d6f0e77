import { PassThrough } from 'node:stream';
import { Refusal } from '@frontrow/contracts';
import * as user from '@frontrow/contracts/user';
import { sampleResidentId } from '@frontrow/identity/sample';
import { Client, RedisLink } from '@frontrow/service';
import { eventually } from '../support/eventually';
import { askForCode, newPhone, signInFan } from '../support/sign-in';
import { startTestBox } from '../support/test-box';

let box, anyone;
let logged = '';
beforeAll(async () => {
  const logTo = new PassThrough().on('data', (line) => (logged += line));
  box = await startTestBox({ logTo, installation: { logLevel: 'debug' } });
  anyone = box.actors.anyone;
});
afterAll(() => box.stop());

const times = (n, call) => Promise.all(Array.from({ length: n }, (_, i) => call(i)));
const count = (answers, code) => answers.filter((answer) => answer.code === code).length;
const person = (n) => ({ name: '张三', documentType: 'resident_id', documentNumber: sampleResidentId(n) });

it('signs a fan in with a code that works once, however the number is typed', async () => {
  const code = await askForCode(box, '13712345678');
  const answers = await times(3, () => anyone.call(user.signIn, { body: { phone: '+86 １37-1234-5678', code } }));
  const [session, ...others] = answers.filter((answer) => !(answer instanceof Refusal));
  expect(others).toEqual([]);
  expect(await new Client(box.url, session.accessToken).expect(user.readAccount)).toMatchObject({
    maskedPhone: '137****5678',
  });
  expect((await anyone.call(user.sendSignInCode, { body: { phone: '12345' } })).code).toBe('BAD_PHONE');
});

it("keeps to the provider's hourly limit, says how long to wait, and leaves the last code good", async () => {
  await box.changeSettings({ signInCodesPerHour: 1 });
  const phone = newPhone();
  const code = await askForCode(box, phone);
  const { problem } = await anyone.call(user.sendSignInCode, { body: { phone } });
  await box.changeSettings({ signInCodesPerHour: 5 });
  expect(problem.retryAfterSeconds).toBeGreaterThan(3000);
  await anyone.expect(user.signIn, { body: { phone, code } });
});

it('allows five guesses and one send among simultaneous ones, with Redis away', async () => {
  const { client } = box.service('user').get(RedisLink);
  client.disconnect();
  try {
    const phone = newPhone();
    const sends = await times(8, () => anyone.call(user.sendSignInCode, { body: { phone } }));
    expect(count(sends, 'TOO_MANY_REQUESTS')).toBe(7);
    const [{ params }] = await box.sandbox.sms(phone);
    const guesses = await times(30, (i) => anyone.call(user.signIn, { body: { phone, code: String(i) } }));
    expect([count(guesses, 'WRONG_CODE'), count(guesses, 'CODE_EXPIRED')]).toEqual([5, 25]);
    expect((await anyone.call(user.signIn, { body: { phone, code: params.code } })).code).toBe('CODE_EXPIRED');
  } finally {
    await client.connect();
  }
});

it('refreshes again after a lost reply, and signs out in every app', async () => {
  const fan = await signInFan(box);
  const body = { refreshToken: fan.refreshToken };
  await anyone.expect(user.refreshSession, { body });
  const renewed = new Client(box.url, (await anyone.expect(user.refreshSession, { body })).accessToken);
  await renewed.expect(user.readAccount);

  await anyone.expect(user.signOut, { body });
  expect((await anyone.call(user.refreshSession, { body })).code).toBe('SIGN_IN_NEEDED');
  await eventually(async () => expect((await renewed.call(user.readAccount)).code).toBe('SIGN_IN_NEEDED'));
});

it("keeps one attendee for one document, and never shows another fan's", async () => {
  const [fan, stranger] = [box.actors.fan(), box.actors.fan()];
  const add = (changes) => fan.call(user.addAttendee, { body: user.withConsent({ ...person(0), ...changes }) });
  const first = await add({ documentNumber: '11010519491231002X' });
  expect(first).toMatchObject({ maskedName: '张*', maskedDocument: '110***********002X' });
  expect(await add({ documentNumber: '１１０10519491231002x' })).toEqual(first);
  expect((await add({ documentNumber: '11010519491231002X', name: '李四' })).code).toBe('ATTENDEE_EXISTS');
  expect((await add({ documentNumber: '110105194912310021' })).code).toBe('DOCUMENT_CHECKSUM');

  const service = box.actors.service(box.service('user').url);
  const reveal = ({ id }) =>
    service.call(user.revealAttendees, { params: { accountId: id }, query: { ids: [first.id] } });
  expect((await reveal(fan)).people).toMatchObject([{ name: '张三', documentNumber: '11010519491231002X' }]);
  expect((await reveal(stranger)).code).toBe('NOT_FOUND');
  expect((await stranger.call(user.removeAttendee, { params: { attendeeId: first.id } })).code).toBe('NOT_FOUND');
});

it('bounds the attendees of an account, also in a race', async () => {
  const fan = box.actors.fan();
  for (let n = 1; n < user.MOST_ATTENDEES; n++)
    await fan.expect(user.addAttendee, { body: user.withConsent(person(n)) });
  const last = await times(5, (n) => fan.call(user.addAttendee, { body: user.withConsent(person(100 + n)) }));
  expect(count(last, 'TOO_MANY_ATTENDEES')).toBe(4);
});

it('keeps phones, names and documents out of tables and logs', async () => {
  const fan = await signInFan(box);
  await fan.expect(user.addAttendee, { body: user.withConsent(person(7)) });
  let stored = logged;
  for (const database of [box.database('user'), box.database('notify')]) {
    for (const table of await database.rows('SHOW TABLES')) {
      stored += JSON.stringify(await database.rows('SELECT * FROM ??', Object.values(table)));
    }
  }
  expect(stored).toContain(fan.id);
  for (const secret of [fan.phone, fan.refreshToken, '张三', sampleResidentId(7)]) expect(stored).not.toContain(secret);
});

it('signs in staff who were added from the command line', async () => {
  const body = { username: 'Lin', name: '林', roles: ['finance'], password: 'correct horse' };
  await box.actors.service(box.service('user').url).expect(user.enrolStaff, { body });
  const session = await anyone.expect(user.signInStaff, { body: { username: 'lin', password: body.password } });
  expect(await new Client(box.url, session.accessToken).expect(user.readOwnStaff)).toMatchObject({
    name: '林',
    roles: ['finance'],
  });
  expect(await anyone.expect(user.readSite)).toMatchObject({ smsInboxUrl: null });
});
