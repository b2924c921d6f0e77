import { readFile } from 'node:fs/promises';
import { hoursFromNow } from '@frontrow/cli';
import { FanSteps } from '../browser/fan-steps';
import { screenshot, seriousFindings, staffSession, useBrowser } from '../browser/support';
import { newPerson } from '../support/buy';
import { createShowOnSale } from '../support/shows';
import { signInFan } from '../support/sign-in';
import { startTestBox } from '../support/test-box';
import { Queue } from './queue-steps';

const open = useBrowser();
let box, operator;

beforeAll(async () => {
  box = await startTestBox();
  operator = await staffSession(box, 'operator');
});
afterAll(() => box.stop());

const openConsole = (path) => open.desktop(`${box.url}/admin/${path}`, { session: operator });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function save(page, label = 'Save') {
  await button(page.getByRole('dialog'), label).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

it('takes a fan from the queue to a ticket, at the rate that an operator sets', async () => {
  const { show, saleId } = await createShowOnSale(box, { opensAt: hoursFromNow(1), sale: { waitingRoom: true } });
  const queue = new Queue(box, saleId);
  await queue.fixRate(0);
  await Promise.all(Array.from({ length: 40 }, () => queue.join(box.actors.fan())));
  const session = await signInFan(box, 'en');
  const page = await open.phone(`${box.url}/shows/${show.id}`, { session });
  const fan = new FanSteps(page);
  await fan.button('Join the queue').click();
  await page.getByText('Add at least one attendee').waitFor();
  expect(await fan.button('Join the queue').isDisabled()).toBe(true);
  await fan.addAttendee(newPerson());
  await screenshot(page, 'queue-join');
  await fan.button('Join the queue').click();
  await page.getByText('You are in the waiting room').waitFor();
  await screenshot(page, 'queue-before');

  await queue.open();
  const { seed } = await queue.until({ shuffled: 41 });
  await page.goto(`${box.url}/shows/${show.id}/seats`);
  await page.getByText('Ahead of you').waitFor();
  await page.getByText('Check the shuffle').click();
  await page.getByText(seed).waitFor();
  await screenshot(page, 'queue-place');
  expect(await seriousFindings(page)).toEqual([]);
  const laptop = await open.desktop(page.url(), { session, language: 'zh' });
  expect(await laptop.locator('.place').innerText()).toBe(await page.locator('.place').innerText());
  await screenshot(laptop, 'queue-place-desktop');
  await laptop.close();

  const desk = await openConsole(`sales/${saleId}/waiting-room`);
  await desk.getByText('Fixed at 0 a minute').waitFor();
  await screenshot(desk, 'console-waiting-room');
  await button(desk, 'Change rate').click();
  await desk.getByLabel('Fans a minute').fill('6000');
  await save(desk);

  await fan.pickSeats(1);
  await fan.holdSeats();
  await fan.placeOrder();
  await fan.startPayment('Alipay');
  await fan.atCashier('Pay');
  await fan.openTicket();
  expect(await fan.ticketCode()).toBeTruthy();
}, 120_000);

it('lets a fan into a presale with a code that the console made, and another by a granted level', async () => {
  const { show, saleId } = await createShowOnSale(box, { opensAt: hoursFromNow(2) });
  const desk = await openConsole(`sales/${saleId}/presales`);
  await button(desk, 'Add a presale').click();
  await desk.getByText('Silver').click();
  await screenshot(desk, 'console-presale-dialog');
  await save(desk);
  await button(desk, 'Generate codes').click();
  await save(desk, 'Generate codes');
  await button(desk, 'Add a shared code').click();
  await desk.getByRole('textbox', { name: 'Shared code' }).fill('nova2027');
  await save(desk);
  await desk.getByText('0 of 1000 used').waitFor();
  const [download] = await Promise.all([desk.waitForEvent('download'), button(desk, 'Export CSV').click()]);
  const codes = (await readFile(await download.path(), 'utf8')).match(/[A-Z]{12}/g);
  expect(codes).toHaveLength(100);
  await screenshot(desk, 'console-presales');

  const page = await open.phone(`${box.url}/shows/${show.id}`, { session: await signInFan(box, 'en') });
  const fan = new FanSteps(page);
  await fan.button('Enter presale').waitFor();
  await screenshot(page, 'presale-show');
  await fan.button('Enter presale').click();
  await page.getByText('3 more shows').waitFor();
  await page.getByLabel('Presale code').fill('WRONG');
  await fan.button('Use code').click();
  await page.getByText('That is not a code for this presale').waitFor();
  await screenshot(page, 'presale-gate');
  await page.getByLabel('Presale code').fill(codes[0]);
  await fan.button('Use code').click();
  await fan.button('Choose seats').click();
  await fan.pickSeats(1);
  await fan.holdSeats();

  const member = await signInFan(box, 'en');
  await desk.goto(`${box.url}/admin/members`);
  await desk.locator('input[type=tel]').fill(member.phone);
  await desk.keyboard.press('Enter');
  await desk.getByText('Gold').click();
  await desk.getByText('Level: Gold').waitFor();
  await screenshot(desk, 'console-members');
  const phone = await open.phone(`${box.url}/shows/${show.id}`, { session: member });
  await button(phone, 'Enter presale').click();
  await phone.getByText('You qualify').waitFor();
}, 120_000);
