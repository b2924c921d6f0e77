import { addComp, cancelOrder, readOrder, requestFapiao, revealOrder } from '@frontrow/contracts/order';
import { blockSeats, correctAttendee, dropHold, findComps } from '@frontrow/contracts/ticket';
import * as user from '@frontrow/contracts/user';
import { CONSENT_VERSION } from '@frontrow/identity';
import { Keyring } from '@frontrow/secrets';
import { EraseDocuments } from '@frontrow/ticket/privacy/erase-documents';
import { kindsTold } from '../notices/news';
import { refund, refundedFen, showWithFee, startBoxOffice } from '../refunds/box-office';
import { findOrders } from '../support-desk/desk';
import { auditBox } from '../support/audit-box';
import { buy, Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { newPhone, signInFan } from '../support/sign-in';

const DAY_MS = 86_400_000;
const details = { title: '张三丰', taxNumber: null, email: 'sanfeng@example.com' };

let box, show;
beforeAll(async () => {
  box = await startBoxOffice();
  await box.changeSettings({ signInCodeGapMs: 1000 });
  await box.sandbox.setFaults({ smsLimits: false });
  show = await showWithFee(box, 0);
});
afterAll(() => box.stop());

it('takes no document without consent, and records its version and time', async () => {
  const fan = box.actors.fan();
  for (const consentVersion of [undefined, CONSENT_VERSION - 1]) {
    const body = { ...newPerson(), consentVersion };
    expect(await fan.call(user.addAttendee, { body })).toMatchObject({ code: 'CONSENT_NEEDED' });
  }
  expect((await fan.expect(user.listAttendees)).items).toEqual([]);

  const before = Date.now();
  const { id: attendeeId } = await fan.expect(user.addAttendee, { body: user.withConsent(newPerson()) });
  const { latestConsent } = await fan.expect(user.readPrivacy);
  expect(latestConsent).toMatchObject({ attendeeId, version: CONSENT_VERSION });
  expect(Date.parse(latestConsent.givenAt)).toBeGreaterThanOrEqual(before);
});

it('gives a fan their own data, and nothing that opens a gate', async () => {
  const fan = await signInFan(box);
  const { order, people, tickets } = await buy(box, show, [0], fan);
  await buy(box, show, [1]);
  await eventually(async () => expect(await kindsTold(fan)).toHaveLength(1));
  await fan.expect(requestFapiao, { params: { orderId: order.id }, body: details });
  await box.admin.expect(user.grantLevel, { params: { accountId: fan.id }, body: { granted: 'gold' } });
  const block = { subjectKind: 'account', subject: fan.id, reason: 'resale', days: 1, note: 'For staff' };
  await box.admin.expect(user.addBlock, { body: block });

  const data = await fan.expect(user.exportOwnData);
  expect(data).toMatchObject({
    account: { phone: fan.phone },
    attendees: people,
    consents: [{ version: CONSENT_VERSION }],
    devices: [{ current: true }],
    membership: { level: 'gold' },
    restrictions: [{ kind: 'block', reason: 'resale' }],
    orders: [{ id: order.id }],
    fapiao: [{ orderId: order.id, details }],
    tickets: [{ id: tickets[0].id }],
    notices: [{ kind: 'tickets_issued' }],
  });
  expect(JSON.stringify(data)).not.toContain(tickets[0].credential);
  expect(JSON.stringify(data)).not.toContain(block.note);
});

it('deletes an account only once it has no seat and no money in flight', async () => {
  const fan = await signInFan(box);
  const buyer = new Buyer(box, show, fan);
  const refusal = async () => (await fan.call(user.deleteAccount))?.code;

  const hold = await buyer.hold({ seats: [2] });
  expect(await refusal()).toBe('SEATS_HELD');
  await fan.expect(dropHold, { params: { holdId: hold.id } });
  const purchase = await buyer.buy({ seats: [3] });
  expect(await refusal()).toBe('TICKETS_LIVE');
  const [orderId, [{ id: ticketId, lineId }]] = [purchase.order.id, purchase.tickets];
  await fan.expect(requestFapiao, { params: { orderId }, body: details });
  await box.admin.expect(correctAttendee, { params: { ticketId }, body: user.withConsent(newPerson()) });
  await refund(purchase, [0]);
  await refundedFen(purchase, 1);
  await eventually(async () => expect(await kindsTold(fan)).toContain('refund_made'));
  expect(await refusal()).toBeUndefined();

  await eventually(async () => expect(await fan.call(user.listAttendees)).toMatchObject({ code: 'SIGN_IN_NEEDED' }));
  const left = (app, table) => box.database(app).rows('SELECT 1 FROM ?? WHERE accountId = ?', [table, fan.id]);
  expect(await left('user', 'attendee')).toEqual([]);
  await eventually(async () =>
    expect([await left('notify', 'notice'), await left('notify', 'dispatch')]).toEqual([[], []]),
  );
  await eventually(async () => {
    expect((await box.admin.expect(revealOrder, { params: { orderId } })).people).toEqual([]);
    const changes = await box
      .database('ticket')
      .rows('SELECT sealedPerson FROM line_change WHERE lineId = ?', [lineId]);
    expect(changes).toEqual([{ sealedPerson: null }]);
  });
  const { sealedDetails } = await box.database('order').row('SELECT * FROM fapiao WHERE orderId = ?', [orderId]);
  expect(JSON.parse(box.service('order').get(Keyring).open(sealedDetails))).toEqual({ ...details, email: '' });
  expect(await findOrders(box.admin, fan.phone)).toEqual([]);
  expect(await findOrders(box.admin, purchase.order.id)).toMatchObject([{ totalFen: 58_000 }]);
  expect((await eventually(() => signInFan(box, 'zh', fan.phone))).id).not.toBe(fan.id);
});

it('keeps an account whose cancelled order could still be paid', async () => {
  const buyer = new Buyer(box, show);
  const order = await buyer.order(await buyer.hold({ seats: [4] }));
  await buyer.paymentLink(order);
  await buyer.fan.expect(cancelOrder, { params: { orderId: order.id } });
  await eventually(async () => expect((await buyer.fan.call(user.deleteAccount)).code).toBe('MONEY_IN_FLIGHT'));
});

it("erases a show's documents when the setting says, and leaves the books whole", async () => {
  const purchase = await buy(box, show, [5, 6, 7]);
  const { buyer, order, tickets } = purchase;
  const [params, corrected] = [{ orderId: order.id }, newPerson()];
  await refund(purchase, [2]);
  await refundedFen(purchase, 1);
  await box.admin.expect(correctAttendee, { params: { ticketId: tickets[1].id }, body: user.withConsent(corrected) });
  await eventually(async () => expect(await findOrders(box.admin, corrected.documentNumber)).toHaveLength(1));
  const before = await buyer.fan.expect(readOrder, { params });
  const atShow = (route, body) => box.admin.expect(route, { params: { showId: show.id }, body });
  const { id: allotmentId } = await atShow(blockSeats, { name: 'Press', seats: [8] });
  await atShow(addComp, { allotmentId, source: 'comp', guest: { ...newPerson(), phone: newPhone(), note: 'Editor' } });

  const count = async (app, where) => (await box.database(app).rows(`SELECT 1 FROM ${where}`)).length;
  const traces = () =>
    Promise.all([
      count('ticket', "line WHERE LENGTH(documentHash) = 32 OR attendee LIKE '%**%'"),
      count('ticket', 'line_change WHERE sealedPerson IS NOT NULL'),
      count('order', "order_line WHERE sealedPerson IS NOT NULL OR documentHash IS NOT NULL OR attendee LIKE '%**%'"),
      count('order', 'refunded_attendee'),
    ]);
  const tenDaysOn = () =>
    box
      .service('ticket')
      .get(EraseDocuments)
      .eraseDueAt(Date.parse(show.endsAt) + 10 * DAY_MS);
  await tenDaysOn();
  expect(await traces()).not.toContain(0);
  expect((await atShow(findComps, {})).items).toMatchObject([{ maskedPhone: expect.any(String), note: 'Editor' }]);
  await box.changeSettings({ documentsKeptDays: 10 });
  await tenDaysOn();
  await eventually(async () => expect(await traces()).toEqual([0, 0, 0, 0]));
  expect((await atShow(findComps, {})).items).toMatchObject([{ maskedPhone: null, note: null }]);

  expect((await box.admin.expect(revealOrder, { params })).people).toEqual([]);
  const lines = before.lines.map((line) => ({ ...line, attendee: user.erasedPerson }));
  expect(await buyer.fan.expect(readOrder, { params })).toEqual({ ...before, lines });
  expect(await auditBox(box)).toEqual([]);
});
