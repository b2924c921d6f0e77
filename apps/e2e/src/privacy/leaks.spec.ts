import { PassThrough } from 'node:stream';
import { domainApps } from '@frontrow/contracts';
import { importGuestList, requestFapiao } from '@frontrow/contracts/order';
import { blockSeats } from '@frontrow/contracts/ticket';
import * as user from '@frontrow/contracts/user';
import { Client } from '@frontrow/service';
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

it('leaves nothing personal or secret readable in a log, an outbox or a table', async () => {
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

  const secrets = [
    ...[...purchase.people, guest].flatMap(({ name, documentNumber }) => [name, documentNumber]),
    ...[fan.phone, guest.phone, ...Object.values(fapiao), '林悦', login.password, apiKey.token],
    ...[fan, staff].flatMap(({ accessToken, refreshToken }) => [accessToken, refreshToken]),
    await purchase.buyer.admission(),
    ...Object.values(box.installation.masterKeys.keys),
  ];
  // Six digits also occur by chance inside longer numbers, ids and fractions.
  const codeAlone = new RegExp(`(?<![\\w.+/-])${code}(?![\\w+/-])`);
  const places = { ...(await readTables()), logs: logged };
  const leaks = Object.entries(places).flatMap(([place, text]) => {
    const found = [...secrets.filter((secret) => text.includes(secret)), ...(codeAlone.exec(text) ?? [])];
    return found.map((secret) => `${place}: ${secret}`);
  });
  expect(leaks).toEqual([]);
  expect(places['order.outbox']).toContain(purchase.order.id);
  expect(logged).toContain('Handled a message');
});
