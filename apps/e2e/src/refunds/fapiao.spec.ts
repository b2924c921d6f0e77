import { downloadOrderExport, exportFapiao, importFapiaoNumbers, readOrderExport } from '@frontrow/contracts/order';
import { readFapiao, requestFapiao, reverseFapiao } from '@frontrow/contracts/order';
import { buy } from '../support/buy';
import { eventually } from '../support/eventually';
import { refund, showWithFee, startBoxOffice } from './box-office';

const details = { title: '=上海星港科技有限公司', taxNumber: '91310000MA1FL8XQ30', email: 'pay@example.com' };
let box, show, finance;
let nextSeat = 0;
beforeAll(async () => {
  box = await startBoxOffice();
  show = await showWithFee(box, 10);
  finance = box.actors.staff('finance');
});
afterAll(() => box.stop());

async function requested() {
  const purchase = await buy(box, show, [nextSeat++, nextSeat++]);
  const [{ fan }, params] = [purchase.buyer, { orderId: purchase.order.id }];
  const ask = (body = details) => fan.call(requestFapiao, { params, body });
  const read = async () => (await fan.expect(readFapiao, { params })).items;
  await Promise.all([ask(), ask()]);
  return { ...purchase, ask, read, id: (await read())[0].id };
}

const upload = (...rows) =>
  finance.call(importFapiaoNumbers, { body: Buffer.from(['申请编号,发票号码', ...rows].join('\r\n')) });

it('goes from a request through an export to its number, and a refund flags it for reversal', async () => {
  const purchase = await requested();
  const { id: exportId } = await finance.expect(exportFapiao, {
    body: { format: 'csv', language: 'en', status: 'requested' },
  });
  const params = { exportId };
  await eventually(async () =>
    expect(await finance.expect(readOrderExport, { params })).toMatchObject({ state: 'ready' }),
  );
  const file = String(await finance.expect(downloadOrderExport, { params }));
  expect(file).toMatch(/'=上海星港科技有限公司.*91310000MA1FL8XQ30.*pay@example.com.*1160/);
  expect(JSON.stringify(await box.database('order').rows('SELECT * FROM fapiao'))).not.toMatch(/星港科技|example/);

  const body = Buffer.from(file.replace(new RegExp(`(${purchase.id}[^,]*,)[^,]*`), '$127312000000012345678'));
  expect(await finance.call(importFapiaoNumbers, { body })).toMatchObject({ recorded: 1, faults: [] });
  expect(await finance.call(importFapiaoNumbers, { body })).toMatchObject({ recorded: 0, skipped: 1 });
  expect(await purchase.ask({ ...details, title: 'Other' })).toMatchObject({ code: 'FAPIAO_ISSUED' });

  await refund(purchase, [0]);
  expect(await purchase.read()).toMatchObject([
    { status: 'requested', amountFen: 58_000 + 5800, details },
    { status: 'to_reverse', amountFen: 116_000, number: '27312000000012345678' },
  ]);
  await finance.expect(reverseFapiao, { params: { fapiaoId: purchase.id } });
  expect((await purchase.read())[1].status).toBe('reversed');
});

it('flags a number that comes back for a request which a refund has overtaken', async () => {
  const purchase = await requested();
  await refund(purchase, [0]);
  expect(await upload(`${purchase.id},01234567`)).toMatchObject({ recorded: 1, toReverse: 1 });
  expect(await purchase.read()).toMatchObject([{ status: 'requested' }, { status: 'to_reverse' }]);
});

it('names every faulty row of a file, and records none of it', async () => {
  const [{ id, read }, other] = [await requested(), await requested()];
  const rows = [
    `${id},11112222`,
    `${id},33334444`,
    `${other.id},11112222`,
    'nobody,55556666',
    `${other.id},2.7312E+19`,
    `${other.id},123`,
  ];
  const { faults } = await upload(...rows);
  expect(faults.map(({ row, code }) => `${row} ${code}`)).toEqual([
    '3 NUMBER_DIFFERS',
    '4 NUMBER_TAKEN',
    '5 REQUEST_UNKNOWN',
    '6 NUMBER_MANGLED',
    '7 NUMBER_INVALID',
  ]);
  expect(await read()).toMatchObject([{ status: 'requested', number: null }]);
  expect(await finance.call(importFapiaoNumbers, { body: Buffer.from('a,b\n1,2') })).toMatchObject({
    code: 'FAPIAO_FILE_UNREADABLE',
  });
});

it('takes a number that ends in five zeros only once a space shows that it was not rounded', async () => {
  const { id, read } = await requested();
  expect((await upload(`${id},27312000123456700000`)).faults).toEqual([{ row: 2, code: 'NUMBER_MANGLED' }]);
  expect(await upload(`${id},273120001234567 00000`)).toMatchObject({ recorded: 1 });
  expect(await read()).toMatchObject([{ number: '27312000123456700000' }]);
});
