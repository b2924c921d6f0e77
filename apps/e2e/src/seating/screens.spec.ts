import { hoursFromNow } from '@frontrow/cli';
import { listNotices } from '@frontrow/contracts/notify';
import { FanSteps } from '../browser/fan-steps';
import { screenshot, seriousFindings, staffSession, useBrowser } from '../browser/support';
import { auditBox } from '../support/audit-box';
import { buy, Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { signInFan } from '../support/sign-in';
import { startTestBox } from '../support/test-box';
import { rowsOfSeats } from './rows-of-seats';

const open = useBrowser();
let box;
beforeAll(async () => (box = await startTestBox({ settings: { purchaseWritesPerSecond: 100 } })));
afterAll(() => box.stop());

it('names a seat that a pick would strand, and gets the best seats in one tap', async () => {
  const { show } = await createShowOnSale(box, { show: { singleSeatRule: true } });
  const page = await open.phone(`${box.url}/shows/${show.id}/seats`, { session: await signInFan(box, 'en') });
  const fan = new FanSteps(page);
  await fan.button('List').click();
  await page.getByRole('group', { name: 'Seats', exact: true }).getByRole('button').nth(1).click();
  await page.getByText(/This would leave A · Row \w+ · Seat 1 by itself/).waitFor();
  expect(await fan.button('Continue').isDisabled()).toBe(true);
  await fan.button('Map').click();
  await screenshot(page, 'stranded');
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByLabel('Tickets', { exact: true }).selectOption('2');
  await fan.button('Get the best seats').click();
  await page.getByRole('heading', { name: 'Who is coming' }).waitFor();
  for (const seat of ['Seat 5', 'Seat 6']) await page.getByText(seat).first().waitFor();
});

it('asks before it splits a party, and points to the waiting list when too few are left', async () => {
  const { show } = await createShowOnSale(box, { plan: rowsOfSeats(2, 2) });
  await new Buyer(box, show).hold({ seats: [0] });
  const visit = { language: 'zh', session: await signInFan(box) };
  const page = await open.desktop(`${box.url}/shows/${show.id}/seats`, visit);
  const fan = new FanSteps(page);
  await page.getByLabel('张数').selectOption('4');
  await fan.button('帮我选最佳座位').click();
  await fan.button('加入候补').waitFor();
  await screenshot(page, 'too-few');
  await page.getByLabel('张数').selectOption('3');
  await fan.button('帮我选最佳座位').click();
  await fan.button('可以分开坐').click();
  await page.waitForURL(/checkout$/);
});

it("turns one fan's refund into an offer, and then a ticket, for a fan on the waiting list", async () => {
  const { show } = await createShowOnSale(box, { plan: rowsOfSeats(1, 1) });
  const owner = await signInFan(box);
  const { order } = await buy(box, show, [0], owner);

  const waiting = await signInFan(box, 'en');
  const page = await open.phone(box.url, { session: waiting });
  const soldOutCard = page.getByRole('link').filter({ hasText: 'Sold out' });
  await soldOutCard.scrollIntoViewIfNeeded();
  await screenshot(page, 'schedule');
  expect(await soldOutCard.getAttribute('href')).toBe(`/shows/${show.id}`);
  await soldOutCard.click();
  const fan = new FanSteps(page);
  await fan.button('Join the waiting list').click();
  await page.getByRole('heading', { name: 'Be first when seats come back' }).waitFor();
  await screenshot(page, 'join');
  await fan.button('Join the waiting list').click();
  await page.getByRole('heading', { name: 'Your place on the list' }).waitFor();
  await screenshot(page, 'place');

  const session = await staffSession(box, 'operator');
  const tab = await open.desktop(`${box.url}/admin/shows/${show.id}/waiting-list`, { session });
  await tab.getByRole('row', { name: 'Any tier 1 1' }).waitFor();
  await screenshot(tab, 'console', true);

  const seller = new FanSteps(await open.phone(`${box.url}/orders/${order.id}/refund`, { session: owner }));
  await seller.page.getByRole('checkbox').check();
  await seller.button('Refund').click();
  await seller.button('Yes, refund').click();

  await eventually(async () => expect((await waiting.expect(listNotices)).items).toHaveLength(1));
  await page.goto('/inbox');
  await page.getByRole('article').filter({ hasText: 'Seats are waiting for you' }).getByRole('link').click();
  await page.getByRole('timer').waitFor();
  await screenshot(page, 'offer');
  expect(await seriousFindings(page)).toEqual([]);
  await fan.button('Go to checkout').click();
  await fan.addAttendee(newPerson());
  await fan.placeOrder();
  await fan.startPayment('Alipay');
  await fan.atCashier('Pay');
  await fan.openTicket();
  expect(await fan.ticketCode()).not.toBe('');

  // Shanghai's clocks are eight hours ahead.
  await tab.getByLabel('Time of the second release').fill(hoursFromNow(8 + 1).slice(0, 16));
  await tab.getByRole('button', { name: 'Announce the release' }).click();
  await tab.getByText('They are being gathered').waitFor();
  await page.goto(`/shows/${show.id}`);
  await page.getByRole('heading', { name: /^Second release/ }).waitFor();
  await screenshot(page, 'release', true);
  expect(await auditBox(box)).toEqual([]);
}, 180_000);
