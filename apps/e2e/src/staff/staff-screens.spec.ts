import { readSettings, readSite } from '@frontrow/contracts/user';
import { listVenues } from '@frontrow/contracts/venue';
import { Client } from '@frontrow/service';
import { URI } from 'otpauth';
import { readQr, screenshot, staffSession, useBrowser } from '../browser/support';
import { eventually } from '../support/eventually';
import { signInFan } from '../support/sign-in';
import { startTestBox, type TestBox } from '../support/test-box';
import { button, submitDialog } from '../venue/venue-steps';

const devices = useBrowser();
let box: TestBox;
let session;
beforeAll(async () => {
  box = await startTestBox();
  session = await staffSession(box, 'administrator');
});
afterAll(() => box.stop());

const go = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

it('adds a member, who sees only the pages of their role and turns on two-step sign-in', async () => {
  const password = 'correct horse battery';
  const page = await devices.desktop(`${box.url}/admin/staff`, { session });
  await button(page, 'Add a person').click();
  await page.getByText('Finding orders and helping fans').click();
  await screenshot(page, 'staff-add');
  await submitDialog(page, { Name: 'Chen Xi', Username: 'chen', 'New password': password }, 'Save');

  async function signIn() {
    await page.getByLabel('Username').fill('chen');
    await page.getByLabel('Password', { exact: true }).fill(password);
    await button(page, 'Sign in').click();
  }
  await button(page, 'Sign out').click();
  await signIn();
  await page.getByText('your role cannot open it').waitFor();
  await go(page, 'My account');
  await button(page, 'Turn on').click();
  await page.getByLabel('Current password').fill(password);
  await button(page, 'Continue').click();
  const totp = URI.parse(await eventually(() => readQr(page.getByAltText('QR code'))));
  await screenshot(page, 'two-step');
  await submitDialog(page, { 'The 6 digits that the app shows': totp.generate() }, 'Turn on');

  await button(page, 'Sign out').click();
  await signIn();
  await page.getByLabel('Authenticator code').fill(totp.generate({ timestamp: Date.now() + 30_000 }));
  await button(page, 'Sign in').click();
  await button(page, 'Turn off').waitFor();
});

it('changes a setting and the organiser, issues a key, signs a fan out, and finds it all in the audit log', async () => {
  const page = await devices.desktop(`${box.url}/admin/settings`, {
    session: await staffSession(box, 'administrator'),
  });
  await page.getByLabel('Seats are held for').fill('2.5');
  await button(page, 'Save').click();
  await eventually(async () => expect(await box.admin.expect(readSettings)).toMatchObject({ holdTtlMs: 150_000 }));

  await go(page, 'Organiser');
  await page.getByLabel('ICP number').fill('沪ICP备12345678号');
  await button(page, 'Save').click();
  await eventually(async () =>
    expect(await box.admin.expect(readSite)).toMatchObject({ icpNumber: '沪ICP备12345678号' }),
  );

  await go(page, 'API keys');
  await button(page, 'Issue a key').click();
  await page.getByText('Venues, shows, sales and the doors').click();
  await submitDialog(page, { Name: 'Nightly report' }, 'Save');
  await new Client(box.url, await page.getByLabel('Key', { exact: true }).inputValue()).expect(listVenues);
  await screenshot(page, 'api-keys');

  await go(page, 'Sign a fan out');
  await page.getByLabel('Phone number').fill((await signInFan(box)).phone);
  await button(page, 'Find').click();
  await button(page, 'Sign out everywhere').click();
  await page.getByText('Not signed in anywhere').waitFor();

  await eventually(async () => {
    await page.goto('/admin/audit-log');
    const log = await page.getByRole('table').last().innerText();
    expect(log).toMatch(
      /Sign a fan out.*Lin Yue.*Issue an API key.*Nightly report.*Change the organiser.*Change settings/s,
    );
  });
  await screenshot(page, 'audit-log');
});
