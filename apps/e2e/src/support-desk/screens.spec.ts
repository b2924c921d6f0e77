import { readFile } from 'node:fs/promises';
import { hoursFromNow } from '@frontrow/cli';
import { postponeShow } from '@frontrow/contracts/match';
import { FanSteps } from '../browser/fan-steps';
import { screenshot, seriousFindings, staffSession, useBrowser } from '../browser/support';
import { kindsTold } from '../notices/news';
import { refundedFen, showWithFee, startBoxOffice } from '../refunds/box-office';
import { auditBox } from '../support/audit-box';
import { buy, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { signInFan } from '../support/sign-in';

const { desktop, phone } = useBrowser();
let box, show;
beforeAll(async () => {
  box = await startBoxOffice();
  show = await showWithFee(box, 10, { show: { realName: 'relaxed' } });
});
afterAll(() => box.stop());

const button = (within, name) => within.getByRole('button', { name, exact: true });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

test('support finds an order, moves and corrects a ticket, frees a misused document and exports', async () => {
  const { order, people } = await buy(box, show, [0, 1], await signInFan(box));
  const session = await staffSession(box, 'support');
  const page = await desktop(`${box.url}/admin/orders`, { session });
  await page.getByLabel('Order number, phone or document').fill(people[0].documentNumber);
  await button(page, 'Find').click();
  await page.getByText('Match', { exact: true }).waitFor();
  expect(page.url()).not.toContain(people[0].documentNumber);
  await screenshot(page, 'support-search');
  await page.getByText(order.id).click();

  const dialog = page.getByRole('dialog');
  await button(page.getByRole('region', { name: /Seat 2$/ }), 'Move seat').click();
  await dialog.getByLabel('New seat').click({ force: true });
  await page
    .getByRole('option', { name: /Seat 5 / })
    .first()
    .click();
  await screenshot(page, 'support-move');
  await button(dialog, 'Move').click();
  const moved = page.getByRole('region', { name: /Seat 5$/ });
  await moved.waitFor();

  await button(page, 'Reveal people').click();
  await page.getByText(people[1].documentNumber).waitFor();
  await button(moved, 'Correct attendee').click();
  await dialog.getByLabel('Name, as on the document').fill('王小明');
  await dialog.getByText('They agree').click();
  await screenshot(page, 'support-correct');
  await button(dialog, 'Save').click();
  await moved.getByText('王*明').waitFor();

  await button(page.getByRole('region', { name: /Seat 1$/ }), 'Misused document').click();
  await dialog.getByRole('textbox').fill('Showed the card at the desk');
  await button(dialog, 'Void and refund').click();
  await page.getByText('The document is free again').waitFor();
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await timeline.getByText('Refund requested').waitFor();
  await timeline.getByText('Showed the card at the desk').waitFor();
  expect(await timeline.innerText()).toMatch(/Ticket issued[^→]*Seat 2\n[^]*Seat 2 → .*Seat 5/);
  await screenshot(page, 'support-order', true);

  await page.goto(`/admin/shows/${show.id}/exports`);
  await button(page.getByRole('region', { name: 'Attendees, masked' }), 'Export').click();
  await dialog.getByText('CSV').click();
  await button(dialog, 'Export').click();
  expect(await downloaded(page, 'Download')).toContain('王*明');
  await screenshot(page, 'support-exports');

  const small = await phone(`${box.url}/admin/orders/${order.id}`, { session, language: 'zh' });
  await small.getByText('时间线').waitFor();
  await screenshot(small, 'support-order-phone', true);
}, 180_000);

test('a fan transfers a ticket to a friend, who downloads their data and later gives it up; an idle account is deleted', async () => {
  const [giver, friend, person] = [await signInFan(box), await signInFan(box, 'en'), newPerson()];
  const purchase = await buy(box, show, [20], giver);
  const giving = await phone(`${box.url}/tickets/${purchase.tickets[0].id}`, { session: giver, language: 'zh' });
  await giving.getByRole('button', { name: '转赠' }).click();
  await button(giving, '生成转赠链接').click();
  const url = await giving.getByLabel('转赠链接').inputValue();
  await screenshot(giving, 'transfer-offer');

  const page = await phone(url, { session: friend });
  await new FanSteps(page).addAttendee(person);
  await screenshot(page, 'transfer-accept');
  await button(page, 'Accept the ticket').click();
  await page.waitForURL(/\/tickets\/\w+/);
  const ticketUrl = page.url();
  await giving.reload();
  await giving.getByText('现在归对方所有').waitFor();
  await button(giving, '查看订单').click();
  await giving.getByText('订单号').waitFor();
  await giving.getByText('已转赠').waitFor();

  await page.goto('/privacy');
  expect(JSON.parse(await downloaded(page, 'Download my data'))).toMatchObject({
    attendees: [person],
    tickets: [{ status: 'valid', place: { seat: 20 } }],
  });
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, 'Delete my account').click();
  await button(page, 'Delete for good').click();
  await page.getByText('a show that has not ended').waitFor();
  await screenshot(page, 'privacy', true);

  const body = { doorsAt: hoursFromNow(72), freeRefundsUntil: hoursFromNow(48) };
  await box.admin.expect(postponeShow, { params: { showId: show.id }, body });
  await eventually(async () => expect(await kindsTold(friend)).toContain('show_postponed'));
  await page.goto(ticketUrl);
  await page.getByText('The show is postponed').waitFor();
  await screenshot(page, 'transfer-give-up', true);
  await button(page, 'Refund this ticket').click();
  await button(page.getByRole('dialog'), 'Refund this ticket').click();
  expect(await refundedFen(purchase, 1)).toEqual([28_000]);

  const idle = await desktop(`${box.url}/attendees`, { session: await signInFan(box), language: 'zh' });
  await button(idle, '添加观赛人').click();
  await idle.getByLabel('我同意').waitFor();
  await screenshot(idle, 'consent');
  await idle.goto('/privacy');
  await button(idle, '注销我的账号').click();
  await button(idle, '确认注销').click();
  await idle.getByText('账号已注销').waitFor();
  expect(await auditBox(box)).toEqual([]);
}, 180_000);
