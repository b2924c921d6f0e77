import { addPlan } from '@frontrow/cli';
import { createTeam, createTournament, listShows } from '@frontrow/contracts/match';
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
  await box.admin.expect(createTournament, { body: { name: { zh: '春季赛', en: 'Spring' }, game: 'Go' } });
  await box.admin.expect(createTeam, { body: { name: { zh: '新星', en: 'Nova' }, shortName: 'NOVA' } });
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
