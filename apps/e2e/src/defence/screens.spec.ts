import { defaultSettings, reportMarks } from '@frontrow/contracts/user';
import { FanSteps } from '../browser/fan-steps';
import { screenshot, seriousFindings, staffSession, useBrowser } from '../browser/support';
import { newPhone, signInFan } from '../support/sign-in';
import { startTestBox } from '../support/test-box';

// Browsers trust loopback as they do https, so plain http needs another name for it.
const { phone, desktop } = useBrowser(['--host-resolver-rules=MAP tickets.test 127.0.0.1', '--no-proxy-server']);
let box;

beforeAll(async () => (box = await startTestBox()));
afterAll(() => box.stop());

it('signs in through a real challenge on plain http, and talks to nobody else', async () => {
  await box.changeSettings({ challengeDifficulty: defaultSettings.challengeDifficulty });
  const origin = box.url.replace('127.0.0.1', 'tickets.test');
  const page = await phone(`${origin}/sign-in`);
  const requests = [];
  page.context().on('request', (request) => requests.push(request));
  await page.reload();
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await page.waitForFunction(() => localStorage.getItem('frontrow:/fingerprint'));
  expect(requests.filter((request) => /solve/.test(request.url()))).toEqual([]);

  await page.route(/assets\/solve-/, async (route) => {
    await page.getByText('A quick security check').waitFor();
    await screenshot(page, 'challenge');
    await route.continue();
  });
  await new FanSteps(page).signIn(box.sandbox, newPhone());
  await page.waitForURL(`${origin}/`);

  const asks = requests.filter((request) => request.url().endsWith('/sign-in/codes')).map((ask) => ask.headers());
  expect(asks.map((headers) => 'challenge-solution' in headers)).toEqual([false, true]);
  expect(asks[1]['device-id'] + asks[1]['device-fingerprint']).toMatch(/^[0-9a-f]{64}$/);
  expect(requests.map((request) => request.url()).filter((url) => !url.includes(origin))).toEqual([]);
});

it('lets an operator block from a mark and undo it, and tells the fan why and until when', async () => {
  await box.changeSettings({ challengeDifficulty: 10 });
  const fanPage = await phone(`${box.url}/sign-in`);
  const device = await (await fanPage.waitForFunction(() => localStorage.getItem('frontrow:/device'))).jsonValue();
  const seen = { device: JSON.parse(device), address: '203.0.113.9' };
  const marks = [
    { subjectKind: 'address', subject: '2001:db8:0:1::/64', reason: 'many_sign_ups' },
    { subjectKind: 'account', subject: (await signInFan(box)).id, reason: 'many_sales', ...seen },
  ];
  await box.actors.service(box.service('user').url).expect(reportMarks, { body: { marks } });

  const session = await staffSession(box, 'operator');
  const page = await desktop(`${box.url}/admin/risk`, { session });
  const dialog = page.getByRole('dialog');
  await page.getByRole('row', { name: 'Hopping between sales' }).getByRole('button', { name: 'Block' }).click();
  await dialog.getByText('Device', { exact: true }).click();
  await dialog.getByLabel('Note for staff').fill('Seen with forty accounts');
  await screenshot(page, 'risk-block');
  await dialog.getByRole('button', { name: 'Block' }).click();
  const row = page.getByRole('row', { name: 'Seen with forty accounts' });
  await row.waitFor();
  await dialog.waitFor({ state: 'hidden' });
  await screenshot(page, 'risk');
  expect(await seriousFindings(page)).toEqual([]);

  await box.changeSettings({});
  await fanPage.getByLabel('Mobile number').fill(newPhone());
  await fanPage.getByRole('button', { name: 'Send code' }).click();
  await fanPage.getByText(/stopped you buying until .*\d\d:\d\d, for using automated tools/).waitFor();
  await screenshot(fanPage, 'blocked');

  await row.getByRole('button', { name: 'Lift' }).click();
  await dialog.getByRole('button', { name: 'Lift' }).click();
  await row.getByText('Lifted').waitFor();
  await box.changeSettings({});
  await new FanSteps(fanPage).signIn(box.sandbox, newPhone());
  await fanPage.waitForURL(`${box.url}/`);

  const narrow = await phone(`${box.url}/admin/risk`, { session, language: 'zh' });
  await narrow.getByText('已解除').waitFor();
  await screenshot(narrow, 'risk-phone');
});
