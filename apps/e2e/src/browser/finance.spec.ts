import { readFile } from 'node:fs/promises';
import { showChanged } from '@frontrow/contracts/match';
import { addDays, dayOf, startOf } from '@frontrow/payment/beijing-days';
import { wechatStatementLines } from '@frontrow/sandbox';
import { GeneratedDay } from '../money/generated-day';
import { Till } from '../money/till';
import { createShowOnSale } from '../support/shows';
import { screenshot, seriousFindings, staffSession, useBrowser } from './support';

const devices = useBrowser();
const day = addDays(dayOf(new Date()), -1);
let till: Till;
let generated: GeneratedDay;
let session;

beforeAll(async () => {
  till = await Till.open();
  const { show } = await createShowOnSale(till.box);
  await till.tell(showChanged.of(show.id, show));
  generated = new GeneratedDay({ channel: 'wechat', day, payments: 100, planted: true, showId: show.id });
  await generated.seed(till.box.database('payment'));
  await till.capture('alipay', { showId: show.id }, { paidAtMs: startOf(day).getTime() + 3_600_000 });
  session = await staffSession(till.box, 'finance');
});
afterAll(() => till.box.stop());

const open = (path: string) => devices.desktop(`${till.box.url}/admin/${path}`, { session });

it('reconciles a day, and resolves a difference with a note', async () => {
  const page = await open(`reconciliation/${day}`);
  await page.getByRole('button', { name: 'Reconcile now' }).click();
  await page.getByRole('region', { name: 'Alipay' }).getByText('Matched', { exact: true }).waitFor();
  const buffer = Buffer.from([...wechatStatementLines(generated.rows())].join(''));
  const wechat = page.getByRole('region', { name: 'WeChat Pay' });
  await wechat.locator('input[type=file]').setInputFiles({ name: 'bill.csv', mimeType: 'text/csv', buffer });
  await wechat.getByText('8 differences').waitFor();
  await screenshot(page, 'finance-day');

  await page.getByRole('link', { name: '8 unresolved differences' }).click();
  await page.getByRole('heading', { name: 'Differences', level: 1 }).waitFor();
  const card = page
    .getByRole('article')
    .filter({ hasText: 'The amounts differ' })
    .filter({ hasText: 'Payment number' });
  expect(await card.innerText()).toMatch(/¥330\.00[^]*¥330\.01/);
  await card.getByRole('button', { name: 'Resolve' }).click();
  await page.getByLabel('Note').fill('WeChat Pay has confirmed the error');
  await page.getByRole('dialog').getByRole('button', { name: 'Resolve' }).click();
  await card.getByText(`Resolved by ${session.username}`).waitFor();
  await page.getByRole('link', { name: '7 unresolved differences' }).waitFor();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect(await seriousFindings(page)).toEqual([]);
});

it('approves an outside payment, finds it in the settlement, and exports that', async () => {
  const page = await open('outside-payments');
  await page.getByRole('button', { name: 'Record a payment' }).click();
  await page.getByLabel('Show', { exact: true }).click();
  await page.getByRole('option').first().click();
  await page.getByLabel('Payer').fill('Starport Ltd');
  await page.getByLabel('Bank reference').fill('20270104-77');
  await page.getByLabel('Amount').fill('250000');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Approve' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Approve' }).click();
  await page.getByText('You recorded this payment').waitFor();
  await till.box.changeSettings({ approveOwnOutsidePayments: true });
  await page.getByRole('dialog').getByRole('button', { name: 'Approve' }).click();
  await page.getByText('Approved', { exact: true }).waitFor();

  await page.getByRole('link', { name: 'Settlement' }).click();
  await page.getByRole('radiogroup').getByText('Channel').click();
  await page.getByRole('row', { name: /Bank transfer.*250,000\.00/ }).waitFor();
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByText('CSV file').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click(),
  ]);
  await screenshot(page, 'finance-export');
  expect(await readFile(await download.path(), 'utf8')).toContain('"Bank","250000.00","0.00","0.00","250000.00"');
});
