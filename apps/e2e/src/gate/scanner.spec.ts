import { addDevice, revokeDevice, scanTicket } from '@frontrow/contracts/ticket';
import { screenshot, seriousFindings, staffSession, useBrowser } from '../browser/support';
import { buy } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { signInFan } from '../support/sign-in';
import { startTestBox } from '../support/test-box';
import { codeOf, gatedLayout, pairedDevice } from './doors';
import { readVerdict, useFakeCamera } from './fake-camera';

const camera = useFakeCamera();
const { phone, desktop } = useBrowser(camera.chromiumArgs);
let box, operator;

beforeAll(async () => {
  box = await startTestBox();
  operator = await staffSession(box, 'operator');
});
afterAll(() => box.stop());

async function check(page, name) {
  await screenshot(page, name);
  expect(await seriousFindings(page)).toEqual([]);
}

async function pair(page, code) {
  await page.getByLabel('Pairing code').fill(code);
  await check(page, 'gate-pair');
  await page.getByRole('button', { name: 'Pair', exact: true }).click();
}

async function goOffline(page) {
  await page.getByText('ready offline').waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
}

/** As a hand scanner types, in one trip to the browser. */
async function wedge(page, line) {
  await page.evaluate(
    (keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key }))),
    [...line, 'Enter'],
  );
  const verdict = await readVerdict(page);
  await check(page, `gate-${verdict}`);
  await page.evaluate(() => document.querySelector('.close')?.click());
  return verdict;
}

const storedBy = (page) =>
  page.evaluate(`(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('frontrow-gate'));
    const read = (name) => result(database.transaction(name).objectStore(name).getAll());
    return { shows: await read('shows'), tickets: await read('tickets'), unsent: await read('unsent') };
  })()`);

it('goes on scanning through the camera offline after a reload, and reports a double entry', async () => {
  const { show } = await createShowOnSale(box, { plan: gatedLayout(), show: { reentry: true } });
  const [entered, doubled, fresh] = (await buy(box, show, [0, 1, 2])).tickets;

  const office = await desktop(`${box.url}/admin/devices`, { session: operator });
  await office.getByRole('button', { name: 'Add a device' }).click();
  await office.getByLabel('Name').fill('East 1');
  await office.keyboard.press('Enter');
  const code = await office.getByText(/^\w{5}-\w{5}$/).innerText();
  await screenshot(office, 'console-pairing');
  const scanner = await phone(`${box.url}/gate/`);
  await pair(scanner, code);
  await scanner.getByText('Nova v Tide').click();
  await scanner.getByLabel('This gate').selectOption('East');
  await scanner.getByText('ready offline').waitFor();
  await check(scanner, 'gate-scanner');

  expect(await wedge(scanner, codeOf(entered))).toBe('admitted');

  await goOffline(scanner);
  await office.goto(`/admin/print-tickets?ticketId=${doubled.id}`);
  const paper = await office.getByRole('img', { name: 'Entry code' }).screenshot();
  await screenshot(office, 'console-print');
  const turnstile = await pairedDevice(box);
  await turnstile.expect(scanTicket, { params: { showId: show.id }, body: { code: codeOf(doubled) } });
  expect(await camera.scan(scanner, paper)).toBe('admitted');
  await scanner.reload();
  await scanner.getByText('1 to send').waitFor();
  expect(await wedge(scanner, codeOf(fresh, 60_000))).toBe('stale_code');
  expect(await wedge(scanner, codeOf(entered))).toBe('already_used');
  expect(await wedge(scanner, codeOf(doubled))).toBe('already_used');
  expect(await wedge(scanner, codeOf(fresh))).toBe('admitted');

  await scanner.context().setOffline(false);
  await scanner.getByText('to send').waitFor({ state: 'hidden' });
  await scanner.close();
  await office.goto(`/admin/shows/${show.id}/doors`);
  await office.getByText('Double entry').waitFor();
  await screenshot(office, 'console-doors');
  await office.getByRole('row', { name: 'Double entry' }).getByRole('button', { name: 'Undo' }).click();
  await office.getByLabel('Note').fill('Turned back at the door');
  await office.getByRole('button', { name: 'Confirm' }).click();
  await office.getByText('Double entry').waitFor({ state: 'hidden' });
  await office.getByRole('row', { name: 'Turned back' }).getByText('Lin Yue').waitFor();
}, 240_000);

it('admits a friend by the link on their screen, which ends when it is revoked', async () => {
  const { show } = await createShowOnSale(box);
  const fan = await signInFan(box);
  const [shared] = (await buy(box, show, [0], fan)).tickets;
  const scanner = await phone(`${box.url}/gate/shows/${show.id}`, { session: await staffSession(box, 'gate') });
  await scanner.getByText('ready offline').waitFor();

  const buyer = await phone(`${box.url}/tickets/${shared.id}`, { session: fan });
  await buyer.getByRole('button', { name: 'Send to a friend' }).click();
  await buyer.getByRole('button', { name: 'Make a link' }).click();
  const friend = await phone(await buyer.getByLabel("The ticket's link").inputValue(), { language: 'zh' });
  await screenshot(buyer, 'share-sheet');
  const picture = friend.getByRole('img', { name: '入场二维码' });
  expect(await camera.scan(scanner, await picture.screenshot())).toBe('admitted');
  await screenshot(friend, 'shared-ticket');

  await scanner.close();

  await buyer.getByRole('button', { name: 'Revoke the link' }).click();
  await buyer.getByRole('button', { name: 'Make a link' }).waitFor();
  await friend.reload();
  await friend.getByText('链接已失效').waitFor();
}, 240_000);

it('checks documents offline without keeping one, and drops its data after the show or when revoked', async () => {
  const { show } = await createShowOnSale(box, { show: { admitBy: 'both' } });
  const { tickets, people } = await buy(box, show, [0, 1]);
  const { url, deviceId } = await box.admin.expect(addDevice, { body: { name: 'Desk' } });
  const scanner = await phone(url);
  await scanner.getByRole('button', { name: 'Pair', exact: true }).click();
  await scanner.getByText('Nova v Tide').first().waitFor();
  await check(scanner, 'gate-shows');
  // A page that loads while the service worker is taking over is missed by it.
  await scanner.waitForFunction(() => navigator.serviceWorker.controller);
  await scanner.goto(`/gate/shows/${show.id}`);
  await goOffline(scanner);
  await scanner.reload();
  await scanner.getByLabel('Document number').waitFor();

  expect(await wedge(scanner, codeOf(tickets[0]))).toBe('needs_document');
  await screenshot(scanner, 'gate-document');
  expect(await wedge(scanner, people[1].documentNumber)).toBe('document_mismatch');
  expect(await wedge(scanner, `ZHANG SAN,${people[0].documentNumber},SHANGHAI`)).toBe('needs_code');
  expect(await wedge(scanner, codeOf(tickets[0]))).toBe('admitted');
  const kept = JSON.stringify(await storedBy(scanner));
  expect(kept).toContain(tickets[0].id);
  for (const { name, documentNumber } of people) expect(kept).not.toMatch(new RegExp(`${name}|${documentNumber}`));

  await scanner.evaluate(() => localStorage.setItem('frontrow:/gate/clock-offset', String(86_400_000)));
  await scanner.reload();
  await eventually(async () =>
    expect(await storedBy(scanner)).toMatchObject({ shows: [], tickets: [], unsent: { length: 4 } }),
  );

  await scanner.context().setOffline(false);
  await scanner.getByText('ready offline').waitFor();
  await box.admin.expect(revokeDevice, { params: { deviceId } });
  await scanner.reload();
  await scanner.getByLabel('Pairing code').waitFor();
  await eventually(async () => expect(await storedBy(scanner)).toEqual({ shows: [], tickets: [], unsent: [] }));
}, 240_000);

it('lets a supervisor sign in, find the ticket of a fan whose phone is flat, and admit them', async () => {
  const { show } = await createShowOnSale(box);
  const { tickets, people } = await buy(box, show, [0]);
  const scanner = await phone(`${box.url}/gate/shows/${show.id}`, { language: 'zh' });
  await scanner.getByLabel('用户名').fill(operator.username);
  await scanner.getByLabel('密码').fill(operator.password);
  await scanner.keyboard.press('Enter');
  await scanner.getByText('可离线检票').waitFor();
  await scanner.getByLabel('证件号码').fill(people[0].documentNumber);
  await scanner.keyboard.press('Enter');
  await scanner.getByText('此证件有票').waitFor();
  await scanner.getByRole('button', { name: '主管放行' }).click();
  await scanner.getByLabel('原因').fill('手机没电');
  await check(scanner, 'gate-supervisor');
  await scanner.keyboard.press('Enter');
  await scanner.getByText('上一位：已放行').waitFor();
  expect(await wedge(scanner, codeOf(tickets[0]))).toBe('already_used');

  await scanner.context().setOffline(true);
  await scanner.getByLabel('证件号码').fill(people[0].documentNumber);
  await scanner.keyboard.press('Enter');
  expect(await readVerdict(scanner)).toBe('needs_network');
});
