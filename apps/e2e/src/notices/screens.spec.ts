import { hoursFromNow } from '@frontrow/cli';
import { readAudience } from '@frontrow/contracts/notify';
import { readAccount } from '@frontrow/contracts/user';
import { Client } from '@frontrow/service';
import { screenshot, seriousFindings, staffSession, useBrowser } from '../browser/support';
import { buy, Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { newPhone, signInFan } from '../support/sign-in';
import { startTestBox, type TestBox } from '../support/test-box';
import { startReceiver } from './receiver';

const open = useBrowser();
let box: TestBox;
let show;

beforeAll(async () => {
  box = await startTestBox({ installation: { webhookNetworks: ['127.0.0.1'] } });
  ({ show } = await createShowOnSale(box));
});
afterAll(() => box.stop());

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function consent(page, nickname) {
  await page.locator('[name=nickname]').fill(nickname);
  await page.getByRole('button', { name: 'Allow' }).click();
}

it('signs a fan in inside WeChat, takes a JSAPI payment, tells them, and lets them add a phone', async () => {
  const page = await open.wechat(`${box.url}/inbox`, { language: 'zh' });
  await page.exposeFunction('payInSandbox', (params) => box.sandbox.pay(params));
  await page.addInitScript(`window.WeixinJSBridge = {
    invoke: (call, params, done) => payInSandbox(params).then(() => done({ err_msg: 'get_brand_wcpay_request:ok' })),
  }`);
  await consent(page, 'mei');
  await page.getByText('还没有消息').waitFor();

  const { accessToken } = JSON.parse(await page.evaluate("localStorage.getItem('frontrow:/session')"));
  const { id } = await new Client(box.url, accessToken).expect(readAccount);
  const buyer = new Buyer(box, show, box.actors.fan(id));
  const order = await buyer.order(await buyer.hold({ seats: [0] }));
  await page.goto(`/orders/${order.id}`);
  await press(page, '支付 ¥580');
  await buyer.until(order, 'issued');
  const { openid } = await box.sandbox.wechatCode('mei');
  await eventually(async () => expect(await box.sandbox.wechatMessages(openid)).toHaveLength(1));

  await page.goto('/me');
  await page.getByRole('img', { name: '1 条未读' }).waitFor();
  await screenshot(page, 'badge');
  await page.getByRole('link', { name: '消息' }).click();
  await page.getByRole('heading', { name: '出票成功' }).waitFor();
  await page.getByRole('img', { name: '1 条未读' }).waitFor({ state: 'detached' });
  await screenshot(page, 'inbox');
  expect(await seriousFindings(page)).toEqual([]);

  const phone = newPhone();
  await page.goto('/account');
  await page.getByLabel('手机号（+86）').fill(phone);
  await press(page, '获取验证码');
  await page.getByLabel('短信验证码').fill(await eventually(async () => (await box.sandbox.sms(phone))[0].params.code));
  await screenshot(page, 'add-phone');
  await press(page, '添加手机号');
  await page.getByText(new RegExp(`139.*${phone.slice(-4)}`)).waitFor();
  expect((await box.actors.fan(id).expect(readAccount)).maskedPhone).not.toBeNull();
});

it('binds a signed-in fan who opens a show in WeChat, and takes their wish for a reminder', async () => {
  const later = await createShowOnSale(box, { opensAt: hoursFromNow(24), show: { doorsAt: hoursFromNow(96) } });
  const fan = await signInFan(box);
  const page = await open.wechat(`${box.url}/shows/${later.show.id}`, { session: fan });
  await consent(page, 'lan');
  await page.getByRole('button', { name: 'Remind me' }).click();
  await page.getByRole('button', { name: 'Reminder set' }).waitFor();
  await screenshot(page, 'remind');
  expect((await fan.expect(readAccount)).wechatBound).toBe(true);
  expect(await box.admin.expect(readAudience, { params: { showId: later.show.id } })).toMatchObject({ reminders: 1 });
});

it('lets an administrator set a template, message holders and test a webhook', async () => {
  const fan = await signInFan(box, 'en');
  await buy(box, show, [5], fan);
  const page = await open.desktop(`${box.url}/admin/notices`, { session: await staffSession(box, 'administrator') });
  await page.getByText(/^\d+ of 200000 used$/).waitFor();
  await screenshot(page, 'notices');
  await page.getByRole('tab', { name: 'Templates' }).click();
  await page.getByRole('region', { name: 'From the organiser' }).getByRole('button').click();
  await page.getByLabel('SMS template code').last().fill('SMS_2002');
  await screenshot(page, 'template');
  await press(page, 'Save');
  await page.getByText('SMS_2002').waitFor();
  await screenshot(page, 'templates');

  await page.goto(`/admin/shows/${show.id}/notices`);
  await press(page, 'Message the holders');
  await page.getByLabel('Message (中文)').fill('南门关闭，请走北门。');
  await press(page, 'Send');
  await page.getByText('Delivered 1').waitFor();
  await press(page, 'Details');
  await page.getByRole('cell', { name: 'Delivered' }).waitFor();
  await screenshot(page, 'broadcast');
  expect(await box.sandbox.sms(fan.phone)).toContainEqual(expect.objectContaining({ templateCode: 'SMS_2002' }));

  const receiver = await startReceiver([200]);
  await page.goto('/admin/webhooks');
  await press(page, 'Add a webhook');
  await page.getByLabel('Address').fill(receiver.url);
  await press(page, 'Save');
  const secret = await page.getByText('whsec_').innerText();
  await press(page, 'I have saved it');
  await press(page, 'Send a test');
  await page.getByRole('cell', { name: 'HTTP 200' }).waitFor();
  await screenshot(page, 'webhooks');
  await page.setViewportSize({ width: 390, height: 844 });
  await screenshot(page, 'webhooks-phone');
  await page.goto('/admin/notices');
  await page.getByRole('cell', { name: 'From the organiser' }).first().waitFor();
  await screenshot(page, 'notices-phone');
  expect(receiver.verified(secret)).toMatchObject([{ event: { type: 'test' } }]);
  await receiver.stop();
});
