import { buffer } from 'node:stream/consumers';
import { Refusal } from '@frontrow/contracts';
import { channelNames, listDifferences, listStatementDays, readFinanceAlerts } from '@frontrow/contracts/payment';
import { readTakings, reconcileDay, resolveDifference, uploadStatement } from '@frontrow/contracts/payment';
import type { ChannelName } from '@frontrow/contracts/payment';
import { addDays, dayOf, startOf } from '@frontrow/payment/beijing-days';
import { FetchStatements } from '@frontrow/payment/reconciliation/fetch-statements';
import { wechatStatementLines } from '@frontrow/sandbox';
import { writeXlsx } from '@frontrow/sheets';
import { eventually } from '../support/eventually';
import { GeneratedDay } from './generated-day';
import { Till } from './till';

let till: Till;
beforeAll(async () => void (till = await Till.open()));
afterEach(() => till.calm());
afterAll(() => till.box.stop());

let lastDay = '2025-01-01';
const newDay = () => (lastDay = addDays(lastDay, 5));
const reconcile = async (day: string, channel: ChannelName) =>
  (await till.service.expect(reconcileDay, { body: { day } })).days.find((each) => each.channel === channel);
const open = async (day: string) =>
  (await till.box.admin.expect(listDifferences, { query: { day, status: ['open'] } })).items;
const named = (differences) => differences.map(({ kind, subject }) => `${kind} ${subject}`).sort();
const upload = (day: string, body: Buffer, channel: ChannelName = 'wechat') =>
  till.box.admin.call(uploadStatement, { query: { channel, day }, body });
const csvOf = (generated: GeneratedDay) => [...wechatStatementLines(generated.rows())].join('');
const books = () =>
  Promise.all(
    ['ledger_entry', 'difference'].map((table) => till.box.database('payment').rows(`SELECT * FROM ${table}`)),
  );

async function generate(channel: ChannelName, planted: boolean, payments = 100) {
  const generated = new GeneratedDay({ channel, day: newDay(), payments, planted });
  await generated.seed(till.box.database('payment'));
  await till.box.sandbox.editStatement(channel, generated.plan.day, { add: [...generated.rows()] });
  return { generated, day: generated.plan.day };
}

describe.each(channelNames)('%s', (channel) => {
  it('finds exactly the planted differences, and a second run changes nothing', async () => {
    const { generated, day } = await generate(channel, true, 2100);
    const first = await reconcile(day, channel);
    expect(generated.differences).toHaveLength(8);
    expect(named(await open(day))).toEqual(named(generated.differences));
    expect(first).toMatchObject({ openDifferences: 8, totals: { paymentCount: 2100, otherCount: 42 } });

    const before = await books();
    expect((await reconcile(day, channel)).totals).toEqual(first.totals);
    expect(await books()).toEqual(before);
  });

  it('reports nothing on a clean day, and posts our fees alone', async () => {
    const { generated, day } = await generate(channel, false);
    expect(await reconcile(day, channel)).toMatchObject({ openDifferences: 0, problem: null });
    const ours = [...generated.rows()].filter(({ attemptNo }) => attemptNo.startsWith('FR'));
    const feesFen = ours.reduce((sum, { refundNo, feeFen }) => sum + (refundNo ? -feeFen : feeFen), 0);
    const { rows } = await till.box.admin.expect(readTakings, { query: { from: day, to: day, by: 'channel' } });
    expect(rows).toMatchObject([{ channel, feesFen }]);
  });
});

it.each([
  ['forwards', [0, 1]],
  ['backwards', [1, 0]],
])('takes a payment across midnight for no difference, reading the days %s', async (_, order) => {
  const day = newDay();
  const days = [day, addDays(day, 1)];
  const midnightMs = startOf(days[1]).getTime();
  const { attemptNo, amountFen } = await till.capture('wechat', {}, { paidAtMs: midnightMs - 1000 });
  await till.box.sandbox.editStatement('wechat', day, { drop: [attemptNo] });
  await till.box.sandbox.editStatement('wechat', days[1], { add: [{ attemptNo, amountFen, atMs: midnightMs }] });
  for (const place of order) {
    await reconcile(days[place], 'wechat');
    expect([...(await open(day)), ...(await open(days[1]))]).toEqual([]);
  }

  await till.box.sandbox.editStatement('wechat', day, {});
  await reconcile(day, 'wechat');
  expect(named(await open(days[1]))).toEqual([`repeated ${attemptNo}`]);

  await till.box.sandbox.editStatement('wechat', day, { drop: [attemptNo] });
  await till.box.sandbox.editStatement('wechat', days[1], {});
  for (const each of days) await reconcile(each, 'wechat');
  expect(named([...(await open(day)), ...(await open(days[1]))])).toEqual([`missing_there ${attemptNo}`]);
});

it('records a payment that only the statement tells of', async () => {
  const day = newDay();
  const attempt = await till.start('wechat');
  await till.box.database('payment').run('UPDATE payment SET askAt = NULL WHERE id = ?', [attempt.paymentId]);
  await till.box.sandbox.pay(attempt.url, { notify: false, paidAtMs: startOf(day).getTime() + 3_600_000 });
  expect(await reconcile(day, 'wechat')).toMatchObject({ openDifferences: 0, totals: { feeFen: 228 } });
  expect(await till.events(attempt)).toEqual(['payment.captured']);
});

it('keeps nothing of a late or damaged statement, and will try again', async () => {
  const { day } = await generate('wechat', true);
  await till.box.sandbox.setFaults({ statements: 'late' });
  expect(await reconcile(day, 'wechat')).toMatchObject({ problem: 'NOT_READY', dueAt: expect.any(String) });
  await till.box.sandbox.setFaults({ statements: 'at-once', damagedStatements: true });
  const damaged = { problem: expect.stringContaining('hash'), reconciledAt: null, openDifferences: 0 };
  expect(await reconcile(day, 'wechat')).toMatchObject(damaged);
  await till.calm();
  expect(await reconcile(day, 'wechat')).toMatchObject({ problem: null, dueAt: null, openDifferences: 8 });
});

it('gives the same result for an upload that Excel has saved again', async () => {
  const { generated, day } = await generate('wechat', true);
  const plain = await upload(day, Buffer.from(csvOf(generated)));
  const before = await books();
  const lines = csvOf(generated).slice(1).trim().split('\r\n');
  const [header, ...rows] = lines.map((line) => line.split(','));
  const padded = [header, ...rows].map((cells) => Array.from(header, (_, place) => cells[place] ?? '').join(','));
  for (const file of [Buffer.from(padded.join('\r\n')), await buffer(writeXlsx({ header, rows, zone: 'UTC' }))]) {
    expect(await upload(day, file)).toEqual({ ...plain, reconciledAt: expect.any(String) });
  }
  expect(named(await open(day))).toEqual(named(generated.differences));
  expect(await books()).toEqual(before);
});

it('refuses a file that is cut short, or of another day or channel, naming the cause', async () => {
  const { generated, day } = await generate('wechat', true);
  const file = Buffer.from(csvOf(generated));
  const before = await books();
  const cause = async (answer) => ((await answer) as Refusal).problem.detail;
  expect(await cause(upload(day, file.subarray(0, file.indexOf('总交易单数'))))).toMatch(/summary .* is missing/);
  expect(await cause(upload(addDays(day, 1), file))).toContain(`It is dated ${day}`);
  expect(((await upload(day, file, 'alipay')) as Refusal).problem).toMatchObject({
    detail: 'It is from WeChat Pay, not Alipay.',
    chineseDetail: '这是微信支付的账单，不是支付宝的。',
  });
  expect(await cause(upload(day, Buffer.alloc(0)))).toMatch(/\w+/);
  expect(await cause(upload('2025-02-30', file))).toContain('must be a date');
  expect(await books()).toEqual(before);
});

it('keeps a resolution through later runs, and stops counting it in the alert', async () => {
  const { day } = await generate('alipay', true);
  await reconcile(day, 'alipay');
  const alerts = () => till.box.admin.expect(readFinanceAlerts);
  const { openDifferences } = await alerts();
  const input = { params: { differenceId: (await open(day))[0].id }, body: { note: '渠道已确认' } };
  expect(await till.box.actors.staff('operator').call(resolveDifference, input)).toMatchObject({ code: 'FORBIDDEN' });
  const resolved = await till.box.admin.expect(resolveDifference, input);
  expect(await till.box.admin.call(resolveDifference, input)).toEqual(resolved);
  const second = till.box.actors.staff('finance').call(resolveDifference, input);
  expect(await second).toMatchObject({ code: 'ALREADY_DECIDED' });
  expect(await reconcile(day, 'alipay')).toMatchObject({ openDifferences: 7 });
  expect(await alerts()).toMatchObject({ openDifferences: openDifferences - 1 });
});

it('catches up on the days that were missed', async () => {
  const missed = addDays(dayOf(new Date()), -4);
  await till.capture('alipay', {}, { paidAtMs: startOf(missed).getTime() + 3_600_000 });
  await till.box
    .database('payment')
    .run('UPDATE payment SET createdAt = ? ORDER BY id DESC LIMIT 1', [startOf(missed)]);
  await till.box.service('payment').get(FetchStatements).schedule();
  for (const day of [missed, addDays(missed, 2)]) {
    await eventually(async () => {
      const { days } = await till.box.admin.expect(listStatementDays, { query: { month: day.slice(0, 7) } });
      const counts = days.filter((each) => each.day === day).map(({ totals }) => totals?.paymentCount);
      expect(counts).toEqual([day === missed ? 1 : 0, 0]);
    });
  }
});
