import { readShow } from '@frontrow/contracts/match';
import { DateTime } from 'luxon';
import { FanSteps } from '../browser/fan-steps';
import { screenshot, staffSession, useBrowser } from '../browser/support';
import { useFakeCamera } from '../gate/fake-camera';
import { auditBox } from '../support/audit-box';
import { newPerson } from '../support/buy';
import { newPhone } from '../support/sign-in';
import { startTestBox } from '../support/test-box';
import { buildVenue, button, choose, submitDialog } from '../venue/venue-steps';
import { guestList } from './guest-list';

const camera = useFakeCamera();
const { desktop, phone } = useBrowser(camera.chromiumArgs);
let box;

beforeAll(async () => (box = await startTestBox()));
afterAll(() => box.stop());

const doors = DateTime.now().setZone('Asia/Shanghai').startOf('minute');
const typed = (hours) => doors.plus({ hours }).toFormat("yyyy-MM-dd'T'HH:mm");
const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(value);
}

async function draftShow(page) {
  await page.goto('/admin/');
  await button(page, 'New show').first().click();
  await button(page, 'New tournament').click();
  await submitDialog(page, { 'Name (中文)': '春季赛', 'Name (English)': 'Spring', Game: 'Go' }, 'Save');
  await button(page, 'New team').first().click();
  await submitDialog(page, { 'Name (中文)': '新星', 'Name (English)': 'Nova', 'Short name': 'NOVA' }, 'Save');
  await page.getByLabel('Team B').click();
  await page.getByRole('option', { name: 'Not known yet' }).click();
  await fill(page, { 'Title (中文)': '揭幕战', 'Title (English)': 'Opening night', 'Doors open': typed(0) });
  await fill(page, { 'Ends by': typed(6), Starts: typed(2), VIP: '580' });
  await page.getByText('Waiting room', { exact: true }).click();
  await button(page, 'Save draft').click();

  await page.getByText('The tier "Standard" has no price.').waitFor();
  await openTab(page, 'Seats and prices');
  await fill(page, { 'Standard 36 seats': '280.50' });
  await button(page, 'Save').click();
  await page.getByText('Saved').waitFor();
}

async function blockSeats(page) {
  await openTab(page, 'Allotments');
  await choose(page, 'Find a section', 'Back');
  await button(page, 'Block selected seats').click();
  await submitDialog(page, { 'Allotment name': 'Sponsors', 'How many seats': 12 }, 'Block');
  await page.getByText('Only 78% of seats are on public sale').waitFor();
  await button(page, 'Release').click();
  await page.getByText('A quantity').click();
  await screenshot(page, 'release');
  await submitDialog(page, { 'How many seats': 4, 'Release at': typed(1) }, 'Release');
  await page.getByText('4 on sale at').waitFor();
  await screenshot(page, 'allotments');
}

async function importGuests(page) {
  const upload = (rows) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'guests.csv', mimeType: 'text/csv', buffer: guestList(rows) });
  await button(page, 'Give to guests').click();
  await button(page, 'Import a guest list').click();
  await upload([newPerson(), { ...newPerson(), documentNumber: '1.10105E+17' }]);
  await page.getByRole('row', { name: /^Row 3 .*1\.10105E\+17/ }).waitFor();
  await screenshot(page, 'guest-errors');
  await upload([{ ...newPerson(), phone: newPhone() }, newPerson()]);
  await page.getByText('New tickets: 2').waitFor();
  await screenshot(page, 'guest-preview');
  await submitDialog(page, {}, 'Issue tickets');

  await button(page, 'Add a guest').click();
  await screenshot(page, 'guest');
  await submitDialog(page, { Name: '李四', 'Document number': newPerson().documentNumber }, 'Issue ticket');
  await button(page, 'Print 3').waitFor();
  await screenshot(page, 'guests');
  await button(page, 'Actions').first().click();
  await page.getByRole('menuitem', { name: 'Withdraw the ticket' }).click();
  await submitDialog(page, {}, 'Confirm');
  await button(page, 'Print 2').waitFor();
}

async function pairScanner(office) {
  await office.goto('/admin/devices');
  await button(office, 'Add a device').first().click();
  await office.getByLabel('Name').fill('North 1');
  await office.keyboard.press('Enter');
  const code = await office.getByText(/^\w{5}-\w{5}$/).innerText();
  const scanner = await phone(`${box.url}/gate/`);
  await scanner.getByLabel('Pairing code').fill(code);
  await button(scanner, 'Pair').click();
  await scanner.getByText('Opening night').click();
  await scanner.getByText('ready offline').waitFor();
  return scanner;
}

it('goes from an empty installation to a fan through the gate, by the screens alone', async () => {
  const session = await staffSession(box, 'operator');
  const office = await desktop(`${box.url}/admin/`, { session });
  await buildVenue(office, 'Starport Arena');
  await draftShow(office);
  const [, showId] = /shows\/(\w{24})/.exec(office.url());
  await blockSeats(office);
  await importGuests(office);
  await button(office, 'Publish').click();
  await submitDialog(office, {}, 'Publish');
  await office.getByText('On sale', { exact: true }).waitFor();

  const fan = new FanSteps(await phone(`${box.url}/`));
  await fan.buyTicket(box.sandbox, 'Opening night', newPhone(), newPerson());
  const scanner = await pairScanner(office);
  expect(await camera.scan(scanner, await fan.page.getByRole('img', { name: 'Entry code' }).screenshot())).toBe(
    'admitted',
  );
  await Promise.all([scanner.close(), fan.page.close()]);

  await office.goto(`/admin/shows/${showId}/dashboard`);
  await office.getByRole('row', { name: /^VIP .*¥580$/ }).waitFor();
  await screenshot(office, 'dashboard', true);
  await button(office, 'Pause').click();
  await submitDialog(office, {}, 'Pause');
  await button(office, 'Resume').waitFor();

  const show = await box.actors.anyone.expect(readShow, { params: { showId } });
  expect(show).toMatchObject({ doorsAt: doors.toUTC().toISO(), sale: { paused: true } });
  expect(show.prices.map(({ priceFen }) => priceFen).sort()).toEqual([28_050, 58_000]);
  expect(await auditBox(box)).toEqual([]);
}, 240_000);
