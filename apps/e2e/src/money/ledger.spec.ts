import { showChanged } from '@frontrow/contracts/match';
import {
  decideOutsidePayment,
  listFailedRefunds,
  recordOutsidePayment,
  retryRefund,
} from '@frontrow/contracts/payment';
import { downloadPaymentExport, exportJournal, readPaymentExport } from '@frontrow/contracts/payment';
import {
  listLedgerEntries,
  lockLedger,
  readFinanceAlerts,
  readLedgerMonth,
  readTakings,
} from '@frontrow/contracts/payment';
import { ExportFiles } from '@frontrow/exports/export-files';
import { dayOf, startOf } from '@frontrow/payment/beijing-days';
import { LedgerTotals } from '@frontrow/payment/ledger/ledger-totals';
import { RecogniseRevenue } from '@frontrow/payment/ledger/recognise-revenue';
import { newId } from '@frontrow/secrets';
import { readTable } from '@frontrow/sheets';
import { eventually } from '../support/eventually';
import { Till } from './till';

let till: Till;
beforeAll(async () => void (till = await Till.open()));
afterEach(() => till.calm());
afterAll(() => till.box.stop());

const today = dayOf(new Date());
const month = today.slice(0, 7);
const hours = (count: number) => new Date(Date.now() + count * 3_600_000).toISOString();
const database = () => till.box.database('payment');
let versions = 0;

async function announce(id: string, endsAt: string, status = 'published') {
  const show = { id, version: ++versions, title: { zh: '总决赛', en: '=Final' }, status, endsAt };
  await till.tell(showChanged.of(id, show as never));
  return id;
}

/** Credits less debits. */
async function balancesOf(showId: string) {
  const rows = await database().rows<{ debit; credit; amountFen }>('SELECT * FROM ledger_entry WHERE showId = ?', [
    showId,
  ]);
  const balances = { deferred: 0, ticket_revenue: 0, retained_fees: 0, bank: 0 };
  for (const { debit, credit, amountFen } of rows) {
    balances[credit] = (balances[credit] ?? 0) + amountFen;
    balances[debit] = (balances[debit] ?? 0) - amountFen;
  }
  return balances;
}

const becomes = (showId: string, expected: object) =>
  eventually(async () => {
    await till.box.service('payment').get(RecogniseRevenue).run();
    expect(await balancesOf(showId)).toMatchObject(expected);
  });

async function sellTwo(showId: string) {
  const attempt = await till.capture('alipay', { showId });
  const lines = [20_000, 18_000].map((priceFen) => ({ lineId: newId(), priceFen, discountFen: 0 }));
  await till.confirm(attempt, lines);
  return { attempt, lineId: lines[0].lineId };
}

it('defers receipts until the show is played, through a late postponement and a cancellation', async () => {
  const showId = await announce(newId(), hours(1));
  const { attempt, lineId } = await sellTwo(showId);
  await becomes(showId, { deferred: 38_000, ticket_revenue: 0 });
  await announce(showId, hours(-1));
  await becomes(showId, { deferred: 0, ticket_revenue: 38_000 });
  await announce(showId, hours(48));
  await becomes(showId, { deferred: 38_000, ticket_revenue: 0 });
  await announce(showId, hours(-1));
  await becomes(showId, { deferred: 0 });
  await till.refund(attempt, [{ lineId, refundFen: 16_000, feeFen: 4000 }]);
  await becomes(showId, { deferred: 0, ticket_revenue: 18_000, retained_fees: 4000, alipay: -22_000 });
  await announce(showId, hours(-1), 'cancelled');
  await becomes(showId, { deferred: 18_000, ticket_revenue: 0 });

  const takings = async () =>
    (await till.box.admin.expect(readTakings, { query: { from: today, to: today, by: 'show' } })).rows;
  const expected = [{ showId, showTitle: { zh: '总决赛' }, grossFen: 38_000, refundsFen: 16_000, netFen: 22_000 }];
  expect(await takings()).toMatchObject(expected);
  await till.box.service('payment').get(LedgerTotals).run();
  expect(await takings()).toMatchObject(expected);
});

it('posts an outside payment once finance approves it, and only once', async () => {
  const showId = await announce(newId(), hours(1));
  const [operator, finance] = [till.box.actors.staff('operator'), till.box.actors.staff('finance')];
  const body = { showId, payer: '星港科技', reference: 'B-1', amountFen: 5_000_000_000, receivedOn: today };
  const { id } = await operator.expect(recordOutsidePayment, { body });
  expect(await operator.call(recordOutsidePayment, { body })).toMatchObject({ code: 'TRANSFER_RECORDED' });
  const decide = (by, action) =>
    by.call(decideOutsidePayment, { params: { outsidePaymentId: id }, body: { action, note: '' } });
  expect(await decide(operator, 'approve')).toMatchObject({ code: 'FORBIDDEN' });
  expect(await balancesOf(showId)).toMatchObject({ deferred: 0 });
  await Promise.all([decide(finance, 'approve'), decide(finance, 'approve')]);
  expect(await balancesOf(showId)).toMatchObject({ deferred: body.amountFen, bank: -body.amountFen });
  expect(await decide(finance, 'reject')).toMatchObject({ code: 'ALREADY_DECIDED' });
  await decide(finance, 'reverse');
  expect(await balancesOf(showId)).toMatchObject({ deferred: 0, bank: 0 });
});

it('lets nobody approve a payment that they recorded, unless the settings allow it', async () => {
  const finance = till.box.actors.staff('finance');
  const showId = await announce(newId(), hours(1));
  const body = { showId, payer: '星港科技', reference: 'B-2', amountFen: 100, receivedOn: today };
  const params = { outsidePaymentId: (await finance.expect(recordOutsidePayment, { body })).id };
  const approve = () => finance.call(decideOutsidePayment, { params, body: { action: 'approve', note: '' } });
  expect(await approve()).toMatchObject({ code: 'OWN_PAYMENT' });
  expect(await finance.expect(readFinanceAlerts)).toMatchObject({ pendingOutsidePayments: 1 });
  expect(await balancesOf(showId)).toMatchObject({ deferred: 0 });
  await till.box.changeSettings({ approveOwnOutsidePayments: true });
  expect(await approve()).toMatchObject({ status: 'approved' });
});

it('leaves a locked month as it was, and dates a correction later', async () => {
  const { admin } = till.box;
  const inMarch = { paidAtMs: startOf('2025-03-31').getTime() };
  await till.capture('wechat', {}, inMarch);
  expect(await admin.call(lockLedger, { body: { month } })).toMatchObject({ code: 'MONTH_NOT_OVER' });
  await admin.expect(lockLedger, { body: { month: '2025-03' } });
  await admin.expect(lockLedger, { body: { month: '2025-01' } });
  const march = await admin.expect(readLedgerMonth, { query: { month: '2025-03' } });
  expect(march).toMatchObject({ lockedThrough: '2025-03', entryCount: 1 });

  const { orderId } = await till.capture('wechat', {}, inMarch);
  expect(await admin.expect(readLedgerMonth, { query: { month: '2025-03' } })).toEqual(march);
  const { items } = await admin.expect(listLedgerEntries, { query: { month } });
  expect(items.at(-1)).toMatchObject({ orderId, day: today, occurredAt: new Date(inMarch.paidAtMs).toISOString() });
  const april = await admin.expect(readLedgerMonth, { query: { month: '2025-04' } });
  expect(april.balances.map(({ openingFen }) => openingFen)).toEqual(
    march.balances.map(({ closingFen }) => closingFen),
  );
});

it('shows a low balance and a failed refund, and pays the refund on a retry', async () => {
  const { admin, sandbox } = till.box;
  await sandbox.setFaults({ lowBalance: true, refundOutcome: 'closed' });
  const attempt = await till.capture('wechat');
  const refundId = await till.refund(attempt);
  const paused = { channel: 'wechat', waitingFen: 38_000, lowBalanceSince: expect.any(String) };
  await eventually(async () => expect((await admin.expect(readFinanceAlerts)).refundQueues[1]).toMatchObject(paused));
  await database().run('UPDATE refund SET round = 3 WHERE id = ?', [refundId]);
  await sandbox.setFaults({ lowBalance: false });
  await eventually(async () => expect((await admin.expect(listFailedRefunds)).items).toMatchObject([{ id: refundId }]));
  await till.calm();
  await admin.expect(retryRefund, { params: { refundId } });
  await eventually(async () => expect((await till.money(attempt)).refunds).toMatchObject([{ status: 'succeeded' }]));
  expect(await admin.call(retryRefund, { params: { refundId } })).toMatchObject({ code: 'REFUND_NOT_FAILED' });
});

describe('the journal as an export', () => {
  const ENTRIES = 4500;
  const start = (by, format) => by.expect(exportJournal, { body: { month: '2025-06', format, language: 'en' } });
  const ready = (by, exportId: string) =>
    eventually(async () => {
      expect(await by.expect(readPaymentExport, { params: { exportId } })).toMatchObject({ state: 'ready' });
      return by.expect(downloadPaymentExport, { params: { exportId } });
    });

  async function rowsOf(file: Buffer) {
    const columns = { kind: ['Kind'], debit: ['Debit'], amount: ['Amount (yuan)'] };
    const limits = { maxBytes: 2 ** 30, maxUnzippedBytes: 2 ** 30, maxRows: 2 * ENTRIES };
    const rows = [];
    for await (const batch of readTable(file, { columns, required: ['kind'], limits })) {
      rows.push(...batch.map((row) => `${row.get('kind')} ${row.get('debit')} ${Number(row.get('amount'))}`));
    }
    return rows;
  }

  beforeAll(async () => {
    const showId = await announce(newId(), hours(1));
    const days = ['2025-05-31', ...Array.from({ length: ENTRIES }, (_, index) => `2025-06-${10 + (index % 3)}`)];
    const rows = days.map((day) => [
      day,
      'capture',
      'alipay',
      'unallocated',
      100,
      showId,
      newId(),
      startOf(day),
      new Date(),
    ]);
    const columns = 'day, kind, debit, credit, amountFen, showId, sourceId, occurredAt, postedAt';
    await database().run(`INSERT INTO ledger_entry (${columns}) VALUES ?`, [rows]);
  });

  it.each(['xlsx', 'csv'])('holds every entry between the opening and closing balances, as %s', async (format) => {
    const rows = await rowsOf(await ready(till.box.admin, (await start(till.box.admin, format)).id));
    expect(rows.filter((row) => row === 'Capture Alipay 1')).toHaveLength(ENTRIES);
    expect(rows.filter((row) => row.includes('balance Alipay'))).toEqual([
      'Opening balance Alipay 1',
      `Closing balance Alipay ${ENTRIES + 1}`,
    ]);
  });

  it('is made again after its worker dies, goes only to whoever may have it, and is pruned', async () => {
    const finance = till.box.actors.staff('finance');
    const { id: exportId } = await start(finance, 'csv');
    const whole = await ready(finance, exportId);
    // What a killed worker leaves behind: an unfinished job, part of a file, and no lock.
    await database().run('DELETE FROM export_piece WHERE exportId = ? AND ordinal > 0', [exportId]);
    await database().run('UPDATE export_job SET finishedAt = NULL, fileName = NULL WHERE id = ?', [exportId]);
    expect((await ready(finance, exportId)).equals(whole)).toBe(true);

    const download = (by) => by.call(downloadPaymentExport, { params: { exportId } });
    expect(await download(till.box.actors.staff('finance'))).toMatchObject({ code: 'NOT_FOUND' });
    const demoted = till.box.actors.staff('support');
    await database().run('UPDATE export_job SET staffId = ? WHERE id = ?', [demoted.id, exportId]);
    expect(await download(demoted)).toMatchObject({ code: 'NOT_FOUND' });

    await database().run('UPDATE export_job SET finishedAt = ? WHERE id = ?', [new Date(hours(-25)), exportId]);
    await till.box.service('payment').get(ExportFiles).prune();
    expect(await database().rows('SELECT 1 FROM export_piece WHERE exportId = ?', [exportId])).toEqual([]);
  });
});
