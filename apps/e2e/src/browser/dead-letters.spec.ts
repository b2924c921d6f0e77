import { newId } from '@frontrow/secrets';
import { eventually } from '../support/eventually';
import { startTestBox } from '../support/test-box';
import { screenshot, staffSession, useBrowser } from './support';

const { desktop, phone } = useBrowser();
let box;

beforeAll(async () => void (box = await startTestBox({ installation: { logLevel: 'silent' } })));
afterAll(() => box.stop());

function bury(app, type, cause) {
  const id = newId();
  const createdAt = new Date().toISOString();
  const message = { id, topic: 'order', type, key: id, traceId: 'a'.repeat(32), createdAt, payload: { orderId: id } };
  const row = [id, `${type}:gone`, JSON.stringify(message), 20, cause, null];
  return box.database(app).run('INSERT INTO parked_message VALUES (?)', [row]);
}

test("an operator sees each app's dead letters with their causes, and retries them", async () => {
  await bury('ticket', 'order.paid', 'Error: The show has no <b>plan</b>.');
  await bury('notify', 'tickets.issued', 'Error: The template is missing.');
  await bury('notify', 'refund.succeeded', 'Error: The template is missing.');
  const [url, session] = [`${box.url}/admin/dead-letters`, await staffSession(box, 'operator')];

  const small = await phone(url, { session, language: 'zh' });
  await small.getByRole('region', { name: '通知服务' }).getByText('详情').first().click();
  await screenshot(small, 'dead-letters-phone');

  const page = await desktop(url, { session });
  await page.getByText('The show has no <b>plan</b>.').waitFor();
  await screenshot(page, 'dead-letters');
  await page
    .getByRole('region', { name: 'Ticket service' })
    .getByRole('button', { name: 'Retry', exact: true })
    .click();
  await page.getByRole('region', { name: 'Notification service' }).getByRole('button', { name: 'Retry all' }).click();
  await page.getByText('All is well').waitFor();

  const tried = 'SELECT id FROM parked_message WHERE attempts BETWEEN 1 AND 19';
  await eventually(async () => expect(await box.database('notify').rows(tried)).toHaveLength(2));
});
