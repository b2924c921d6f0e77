import { addPlan } from '@frontrow/cli';
import { listShows } from '@frontrow/contracts/match';
import { createVenue } from '@frontrow/contracts/venue';
import { smallLayout } from '../support/shows';
import { startTestBox } from '../support/test-box';
import { screenshot, staffSession, useBrowser } from './support';

const { desktop } = useBrowser();
let box, session;

beforeAll(async () => {
  box = await startTestBox();
  session = await staffSession(box, 'operator');
  const name = { zh: '星港演播厅', en: 'Starport Studio' };
  const venue = await box.admin.expect(createVenue, { body: { name, address: name, timeZone: 'Asia/Shanghai' } });
  await addPlan(box.admin, venue.id, 'Studio', smallLayout());
});
afterAll(() => box.stop());

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).first().click();
const onSale = async () => (await box.actors.anyone.expect(listShows)).items;

async function fill(scope, fields) {
  for (const [label, value] of Object.entries(fields)) await scope.getByLabel(label).fill(value);
}

async function submit(page, title, fields, button = 'Save') {
  const dialog = page.getByRole('dialog', { name: title });
  await fill(dialog, fields);
  await screenshot(page, title);
  await press(dialog, button);
  await dialog.waitFor({ state: 'hidden' });
}

test("an operator goes from the home page to a show on sale, typing times in the venue's zone", async () => {
  const page = await desktop(`${box.url}/admin/`, { session });
  await press(page, 'New show');
  await press(page, 'New tournament');
  await submit(page, 'New tournament', { 'Name (中文)': '春季赛', 'Name (English)': 'Spring', Game: 'Go' });
  await press(page, 'New team');
  await submit(page, 'New team', { 'Name (中文)': '新星', 'Name (English)': 'Nova', 'Short name': 'NOVA' });
  await page.getByLabel('Team B').click();
  await page.getByRole('option', { name: 'Not known yet' }).click();
  await fill(page, { 'Title (中文)': '揭幕战', 'Title (English)': 'Opening night', 'Doors open': '2099-03-01T17:00' });
  await fill(page, { 'Ends by': '2099-03-01T23:00', Starts: '2099-03-01T19:00', VIP: '580', Standard: '280.50' });
  await screenshot(page, 'new-show', true);
  await press(page, 'Save draft');

  await page.getByText('The tier "Standing" has no price.').waitFor();
  await screenshot(page, 'draft-show');
  await page.getByRole('tab', { name: 'Seats and prices' }).click();
  await fill(page, { 'Standing 50 seats': '120' });
  await press(page, 'Save');
  await page.getByText('Saved').waitFor();
  await press(page, 'Publish');
  await submit(page, 'Before publishing', {}, 'Publish');
  await page.getByText('On sale', { exact: true }).waitFor();

  const [show] = await onSale();
  expect(show).toMatchObject({ doorsAt: '2099-03-01T09:00:00.000Z', sale: { closesAt: '2099-03-01T15:00:00.000Z' } });
  expect(show.prices.map(({ priceFen }) => priceFen)).toEqual([58_000, 28_050, 12_000]);
});

test('an operator imports a season, opens its first week and pauses it', async () => {
  const page = await desktop(`${box.url}/admin/schedule`, { session });
  await press(page, 'New template');
  await submit(page, 'New template', { Name: 'Home', VIP: '300', Standard: '200', Standing: '100' });
  const days = ['06', '07', '13'].map((day) => `2099-03-${day},19:00,NOVA,TIDE,Week ${day > '10' ? 2 : 1}`);
  const buffer = Buffer.from(['Date,Time,Team A,Team B,Stage', ...days].join('\n'));
  await page.locator('input[type=file]').setInputFiles({ name: 'season.csv', mimeType: 'text/csv', buffer });
  await press(page, 'Add the team TIDE');
  await submit(page, 'New team', {});
  await page.getByText('New draft shows: 3').waitFor();
  await screenshot(page, 'schedule');
  await press(page, 'Import');

  await press(page, 'Select the next week without a sale');
  await press(page, 'Put in a sale');
  await submit(page, 'New sale', {});
  await press(page, 'Publish');
  await submit(page, 'Before publishing', {}, 'Publish');
  await press(page, 'Pause');
  await submit(page, 'Pause the sale?', {}, 'Pause');
  await screenshot(page, 'sale');

  const paused = (await onSale()).filter(({ sale }) => sale.paused);
  expect(paused.map(({ title }) => title.en)).toEqual(['Week 1 · 6 Mar', 'Week 1 · 7 Mar']);
});
