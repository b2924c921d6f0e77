import { listPlans, readLayout } from '@frontrow/contracts/venue';
import { describeSeat, SeatFlag, seatsWhere } from '@frontrow/seat-map';
import { screenshot, staffSession, useBrowser } from '../browser/support';
import { startTestBox, type TestBox } from '../support/test-box';
import { pretixFile } from './pretix-file';
import { addPart, addVenue, buildVenue, button, choose, savePlan, submitDialog } from './venue-steps';

const devices = useBrowser();
let box: TestBox;
let session;
beforeAll(async () => {
  box = await startTestBox();
  session = await staffSession(box, 'operator');
});
afterAll(() => box.stop());

const openConsole = () => devices.desktop(`${box.url}/admin/`, { session });

async function newestLayout() {
  const [{ layoutHash: hash }] = (await box.admin.expect(listPlans)).items;
  return JSON.parse((await box.admin.expect(readLayout, { params: { hash } })).toString());
}

it('builds a venue from the screens, marks its seats, and shows the differences before saving', async () => {
  const page = await openConsole();
  await buildVenue(page, 'Jing’an Sports Centre');
  await addPart(page, 'Curved block', { Name: 'Balcony', Rows: 3 });
  await addPart(page, 'Unnumbered area', { Name: 'Standing', Capacity: 50 });

  await choose(page, 'Find a section', 'Back');
  await choose(page, 'Supporter zone', 'Second team');
  await button(page, 'Remove these seats').click();
  await button(page, 'Undo').click();

  // Only Front is in the top third of the map.
  const { x, y, width, height } = await page.getByRole('img', { name: 'Seat map' }).boundingBox();
  await page.getByText('Lasso', { exact: true }).click();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  for (const [across, down] of [
    [0.9, 0.01],
    [0.9, 0.3],
    [0.01, 0.3],
  ])
    await page.mouse.move(x + width * across, y + height * down);
  await page.mouse.up();
  await screenshot(page, 'plan-editor');
  await page.getByText('20 seats selected').waitFor();
  await page.locator('label', { hasText: 'Restricted view' }).click();
  await button(page, 'Set the focal point').click();
  await page.mouse.click(x + width / 2, y + height / 2);

  await choose(page, 'Find a section', 'Standing');
  await button(page, 'Move or turn sections').click();
  await submitDialog(page, { Across: 1200 }, 'Move');

  await button(page, 'Review and save').click();
  await page.getByText('Seats with another mark or gate: 56').waitFor();
  await screenshot(page, 'plan-changes');
  await submitDialog(page, {}, 'Save');

  const layout = await newestLayout();
  const seats = seatsWhere(layout, () => true).map((seat) => describeSeat(layout, seat));
  const of = (section) => seats.filter((seat) => seat.section === section);
  expect(of('Front')).toMatchObject(Array(20).fill({ tierName: 'VIP', gate: 'North', flags: SeatFlag.restrictedView }));
  expect(of('Back')).toMatchObject(Array(36).fill({ tierName: 'Standard', gate: null, flags: SeatFlag.supportersB }));
  expect(of('Standing')).toHaveLength(50);
  expect(layout.seats.x.at(-1)).toBe(1200);
  expect(of('Balcony').length).toBeGreaterThan(50);
  expect(layout.focalPoint.y).toBeGreaterThan(200);
}, 180_000);

it('previews a file with its notes, and what a second file would change', async () => {
  const page = await openConsole();
  const pick = (buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'studio.json', mimeType: 'application/json', buffer });
  await addVenue(page, 'Studio 2');
  await button(page, 'Import a plan').click();
  await pick(Buffer.from('{"zones": ['));
  await page.getByText(/The plan has a fault: line 1/).waitFor();
  await pick(
    pretixFile([
      [1, 2, 3],
      [1, 2, 3],
    ]),
  );
  await page.getByText('Colours that could not be read were replaced.').waitFor();
  await screenshot(page, 'plan-import');
  await submitDialog(page, {}, 'Import');
  await savePlan(page, 'Studio, seated');

  await button(page, 'Back').click();
  await button(page, 'Import again').click();
  await pick(
    pretixFile([
      [1, 2],
      [1, 2, 3, 4, 5],
    ]),
  );
  await page.getByText('Seats removed: 1').waitFor();
  await page.getByText('Seats added: 2').waitFor();
  expect((await newestLayout()).seats.x).toHaveLength(6);
  await submitDialog(page, {}, 'Import');
  expect(seatsWhere(await newestLayout(), () => true)).toHaveLength(7);
});
