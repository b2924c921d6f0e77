import { listFapiao, requestFapiao } from '@frontrow/contracts/order';
import { FanSteps } from '../browser/fan-steps';
import { screenshot, seriousFindings, staffSession, useBrowser } from '../browser/support';
import { buy, Buyer, newPerson } from '../support/buy';
import { signInFan } from '../support/sign-in';
import { addCoupon, refundedFen, showWithFee, startBoxOffice } from './box-office';

const open = useBrowser();
let box;
beforeAll(async () => void (box = await startBoxOffice()));
afterAll(() => box.stop());

async function check(page, name) {
  await screenshot(page, name);
  expect(await seriousFindings(page)).toEqual([]);
}

it('lets a fan use a coupon, refund one ticket of two under a fee, and ask for a fapiao', async () => {
  const show = await showWithFee(box, 20);
  await addCoupon(box, { code: 'NOVA60', value: 6000 });
  const session = await signInFan(box);
  const page = await open.phone(`${box.url}/shows/${show.id}`, { session });
  const fan = new FanSteps(page);
  await page.getByText('20% fee').waitFor();
  await fan.button('Choose seats').click();
  await fan.pickSeats(2);
  await fan.holdSeats();
  for (const person of [newPerson(), newPerson()]) await fan.addAttendee(person);
  await page.getByLabel('Coupon code').fill('nova60');
  await fan.button('Apply').click();
  await page.getByText('NOVA60 takes off ¥60').waitFor();
  await check(page, 'refunds-checkout');
  await fan.placeOrder();
  const id = page.url().split('/').at(-1);
  await fan.startPayment('Alipay');
  await fan.atCashier('Pay');
  await fan.button('See my tickets').waitFor();

  await page.goto(`/orders/${id}`);
  await fan.button('Refund tickets').click();
  await page.getByRole('checkbox').first().check();
  await check(page, 'refunds-choose');
  await fan.button('Refund').click();
  await page.getByText('¥440 goes back the way you paid, after a fee of ¥110').waitFor();
  await fan.button('Yes, refund').click();
  await page.getByText('You asked for a refund').waitFor();
  await check(page, 'refunds-order');
  expect(await refundedFen({ buyer: new Buyer(box, show, session), order: { id } }, 1)).toEqual([44_000]);

  await fan.button('Fapiao').click();
  await page.getByLabel('Title').fill('Starport Ltd');
  await page.getByLabel('Email').fill('pay@example.com');
  await check(page, 'refunds-fapiao');
  await fan.button('Request fapiao').click();
  await page.getByText('Requested', { exact: true }).waitFor();
  await page.getByText('¥660').waitFor();
});

it('lets staff set the ladder, refund, add a coupon, import numbers, postpone and cancel', async () => {
  const show = await showWithFee(box, 20);
  const purchase = await buy(box, show, [0, 1]);
  const session = await staffSession(box, 'operator', 'finance');
  const page = await open.desktop(`${box.url}/admin/shows/${show.id}/refunds`, { session });
  const dialog = page.getByRole('dialog');
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  await press('Add a step');
  await press('Save');
  await page.getByText('Saved').waitFor();
  await screenshot(page, 'refunds-tab');

  await page.getByLabel('Order number').fill(purchase.order.id);
  await press('Refund an order');
  await dialog.getByText('Seat 1 ').click();
  await dialog.getByLabel('Reason').fill('Taken ill');
  await dialog.getByText('¥464 goes back and ¥116 is kept').waitFor();
  await screenshot(page, 'refunds-dialog');
  await press('Refund', dialog);
  await page.getByText('The tickets are refunded').waitFor();
  await press('Postpone');
  await screenshot(page, 'refunds-postpone');
  await press('Postpone', dialog);
  await page.getByText('This show was postponed').waitFor();

  await page.goto('/admin/coupons');
  await press('New coupon');
  await dialog.getByLabel('Code').fill('tide20');
  await dialog.getByRole('textbox', { name: 'Amount off' }).fill('20');
  await screenshot(page, 'refunds-coupon');
  await press('Save', dialog);
  await page.getByRole('row', { name: /TIDE20.*¥20 off/ }).waitFor();

  const body = { title: 'Starport Ltd', taxNumber: null, email: 'pay@example.com' };
  const { items } = await purchase.buyer.fan.expect(requestFapiao, { params: { orderId: purchase.order.id }, body });
  await page.goto('/admin/fapiao');
  const buffer = Buffer.from(`Request ID,Fapiao number\n${items[0].id},27312000000012345678`);
  await page.locator('input[type=file]').setInputFiles({ name: 'issued.csv', mimeType: 'text/csv', buffer });
  await page.getByText('Numbers recorded: 1.').waitFor();
  await screenshot(page, 'refunds-numbers');

  await page.goto(`/admin/shows/${show.id}/refunds`);
  await press('Cancel the show');
  await press('Cancel and refund everyone');
  await page.getByText('all the money has gone back').waitFor();
  await screenshot(page, 'refunds-cancelled');
  expect(await refundedFen(purchase, 2)).toEqual([46_400, 69_600]);
  expect((await box.admin.expect(listFapiao, { query: { status: 'to_reverse' } })).items).toHaveLength(1);
});
