import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { writeXlsx } from '@frontrow/sheets';
import iconv from 'iconv-lite';
import yazl from 'yazl';
import { readStatement } from './read-statement';
import { summariseStatement } from './summarise-statement';

const samples = resolve('../shared/samples/bills');
const tradeNumber = '2027010122001412341234567891';

const wechat = [
  '交易时间,公众账号ID,微信订单号,商户订单号,交易状态,应结订单金额,商户退款单号,退款金额,手续费,订单金额,申请退款金额',
  ...[
    `2027-01-01 00:00:00,wx1,${tradeNumber},P1,SUCCESS,370.00,0,0.00,2.22000,380.00,0.00`,
    `2027-01-01 23:59:00,wx1,${tradeNumber},P1,REFUND,0.00,R1,185.00,-1.11000,0.00,190.00`,
  ].map((line) => `\`${line.replaceAll(',', ',`')}`),
  '总交易单数,应结订单总金额,退款总金额,手续费总金额,订单总金额,申请退款总金额',
  '`2,`370.00,`185.00,`1.11000,`380.00,`190.00',
].join('\r\n');

const alipay = [
  '#支付宝业务明细查询',
  '#账号：[20880000000000000156]',
  '#起始日期：[2027年01月01日 00:00:00]   终止日期：[2027年01月02日 00:00:00]',
  '#-----------------------------------------业务明细列表----------------------------------------',
  '支付宝交易号,商户订单号,业务类型,商品名称,创建时间,完成时间,门店编号,门店名称,操作员,终端号,对方账户,订单金额（元）,商家实收（元）,' +
    '支付宝红包（元）,集分宝（元）,支付宝优惠（元）,商家优惠（元）,券核销金额（元）,券名称,商家红包消费金额（元）,卡消费金额（元）,' +
    '退款批次号/请求号,服务费（元）,分润（元）,备注',
  `${tradeNumber}\t,P1\t,交易\t,决赛门票,2026-12-31 23:59:00,2027-01-01 00:00:00,\t,\t,\t,\t,*三\t,380.00,370.00,0.00,0.00,0.00,10.00,0.00,,0.00\t,0.00,\t,-2.22,0.00,`,
  `${tradeNumber}\t,P1\t,退款\t,决赛门票,2026-12-31 23:59:00,2027-01-01 23:59:00,\t,\t,\t,\t,*三\t,-190.00,-185.00,0.00,0.00,0.00,-5.00,0.00,,0.00\t,0.00,R1\t,1.11,0.00,`,
  '#-----------------------------------------业务明细列表结束------------------------------------',
  '#交易合计：1笔，商家实收共370.00元，商家优惠共10.00元',
  '#退款合计：1笔，商家实收退款共-185.00元，商家优惠退款共-5.00元',
  '#导出时间：[2027年01月02日 05:00:00]',
].join('\r\n');

/** yazl writes names only as UTF-8, so GBK ones replace ASCII stand-ins of the same length. */
async function alipayZip(details) {
  const zip = new yazl.ZipFile();
  zip.addBuffer(
    iconv.encode('#支付宝业务汇总查询\r\n门店编号,门店名称,订单金额（元）,商家实收（元）\r\n合计,,190,185', 'gbk'),
    'NAMENAME(2).csv',
  );
  zip.addBuffer(iconv.encode(details, 'gbk'), 'NAMENAME.csv');
  zip.end();
  const name = iconv.encode('业务明细', 'gbk').toString('latin1');
  return Buffer.from((await buffer(zip.outputStream)).toString('latin1').replaceAll('NAMENAME', name), 'latin1');
}

function asXlsx(text) {
  const typed = (cell) =>
    /^-?\d{1,9}\.\d+$/.test(cell) ? Number(cell) : /^20..-/.test(cell) ? new Date(`${cell}Z`) : cell;
  const [header, ...rows] = text.split('\r\n').map((line) => line.split(',').map(typed));
  return buffer(writeXlsx({ header, rows, zone: 'UTC' }));
}

async function entries(bytes) {
  const all = [];
  for await (const batch of readStatement(Buffer.from(bytes))) all.push(...batch);
  return all;
}

function expected(channel, appId, row) {
  const shared = { channel, appId, merchantOrderNumber: 'P1', transactionId: tradeNumber };
  const payment = { kind: 'payment', refundNumber: null, amountFen: 38_000, settledFen: 37_000, feeFen: 222 };
  const refund = { kind: 'refund', refundNumber: 'R1', amountFen: 19_000, settledFen: 18_500, feeFen: -111 };
  return [
    { ...shared, ...payment, row, completedAt: new Date('2026-12-31T16:00Z') },
    { ...shared, ...refund, row: row + 1, completedAt: new Date('2027-01-01T15:59Z') },
  ];
}

it.each([
  ['as given', () => wechat],
  ['gzipped', () => gzipSync(wechat)],
  ['saved again as GBK', () => iconv.encode(`${wechat},,,,,\r\n`, 'gbk')],
  ['saved again as xlsx', () => asXlsx(wechat)],
])('reads a WeChat statement %s', async (_, make) => {
  expect(await entries(await make())).toEqual(expected('wechat', 'wx1', 2));
});

it.each([
  ['in its zip', () => alipayZip(alipay)],
  ['unzipped', () => iconv.encode(alipay, 'gbk')],
  [
    'in the layout of 27 columns',
    () => alipay.replace('/请求号', '').replace('对方账户', '甲,乙,对方账户').replaceAll('*三', ',,*三'),
  ],
  ['with commas in a subject', () => alipay.replace('决赛门票', '咖啡,大杯,热')],
  ['saved again as CSV', () => alipay.replace(/2027-01-01 0?(\d+:\d\d):00/g, '2027/1/1 $1').replaceAll('.00,', ',')],
  ['saved again as xlsx', () => asXlsx(alipay)],
])('reads an Alipay statement %s', async (_, make) => {
  expect(await entries(await make())).toEqual(expected('alipay', null, 6));
});

it('reads a day without business', async () => {
  const quiet = alipay.replace(/^2027.*\r\n/gm, '').replace(/1笔[^元]*/g, '0笔，商家实收共0.00');
  expect(await entries(quiet)).toEqual([]);
});

it.each([
  ['TOTALS_MISSING', wechat.slice(0, wechat.indexOf('总交易单数'))],
  ['TOTALS_MISSING', alipay.slice(0, alipay.indexOf('#退款合计'))],
  ['TOTALS_DISAGREE', wechat.replace('380.00', '380.01')],
  ['TOTALS_DISAGREE', wechat.replace('`2,', '`3,')],
  ['TOTALS_DISAGREE', alipay.replace('-185.00,', '-184.00,')],
  ['ROW_AFTER_TOTALS', `${wechat}\r\n${wechat}`],
  ['ROW_AFTER_TOTALS', `${alipay}\r\n${alipay}`],
  ['ID_MANGLED', alipay.replace(tradeNumber, '2.02701E+27')],
  ['ID_MANGLED', alipay.replace(tradeNumber, '2027010122001410000000000000')],
  ['UNKNOWN_KIND', wechat.replace('SUCCESS', 'NOTPAY')],
  ['NOT_AN_AMOUNT', wechat.replace('370.00', '')],
])('refuses with %s', async (code, text) => {
  await expect(entries(text)).rejects.toMatchObject({ code });
});

(existsSync(samples) ? describe : describe.skip)('published WeChat statements', () => {
  it.each([
    ['ALL-2019', { count: 31, fen: 47 }, { count: 14, fen: 14 }],
    ['ALL-2021', { count: 3, fen: 3 }, { count: 0, fen: 0 }],
    ['ALL-legacy-2014', { count: 2, fen: 2 }, { count: 0, fen: 0 }],
  ])('sums %s', async (name, payments, refunds) => {
    expect(await summariseStatement(`${samples}/wechat-bill-${name}.csv`)).toEqual({ payments, refunds });
  });

  it('refuses one whose summary counts rows that it lacks', async () => {
    await expect(summariseStatement(`${samples}/wechat-bill-REFUND-2019.csv`)).rejects.toThrow(/as 4, .* to 1\./);
  });
});
