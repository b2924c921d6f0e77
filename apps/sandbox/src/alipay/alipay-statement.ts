import { beijingTime, DAY_MS, parseBeijingTime, sum, yuan } from '../formats';
import { ALIPAY } from '../keys';
import type { StatementRow } from '../money/statements';

const ACCOUNT = `${ALIPAY.sellerId}0156`;
const DETAIL_COLUMNS =
  '支付宝交易号,商户订单号,业务类型,商品名称,创建时间,完成时间,门店编号,门店名称,操作员,终端号,对方账户,订单金额（元）,商家实收（元）,' +
  '支付宝红包（元）,集分宝（元）,支付宝优惠（元）,商家优惠（元）,券核销金额（元）,券名称,商家红包消费金额（元）,卡消费金额（元）,' +
  '退款批次号/请求号,服务费（元）,分润（元）,备注';
const SUMMARY_COLUMNS =
  '门店编号,门店名称,交易订单总笔数,退款订单总笔数,订单金额（元）,商家实收（元）,支付宝优惠（元）,商家优惠（元）,卡消费金额（元）,服务费（元）,实收净额（元）';

/** A zip of the details and the summary, with contents and names in GBK. */
export async function alipayStatement(day: string, rows: StatementRow[]): Promise<Buffer> {
  const [{ default: JSZip }, { default: iconv }] = await Promise.all([import('jszip'), import('iconv-lite')]);
  const refunds = rows.filter((row) => row.refundNo);
  const payments = rows.filter((row) => !row.refundNo);
  const [grossFen, feesFen] = [sum(rows, signedAmount), sum(rows, signedFee)];
  const totals = `,,${payments.length},${refunds.length},${yuan(grossFen)},${yuan(grossFen)},0.00,0.00,0.00,${yuan(feesFen)},${yuan(grossFen + feesFen)}`;

  const details = frame(
    day,
    '业务明细',
    [DETAIL_COLUMNS, ...rows.map(detailLine)],
    [
      `#交易合计：${payments.length}笔，商家实收共${yuan(sum(payments, signedAmount))}元，商家优惠共0.00元`,
      `#退款合计：${refunds.length}笔，商家实收退款共${yuan(sum(refunds, signedAmount))}元，商家优惠退款共0.00元`,
    ],
  );
  const summary = frame(day, '业务汇总', [SUMMARY_COLUMNS, totals, `合计${totals}`], []);

  // Given a Chinese name, JSZip would add a UTF-8 copy of it, which Alipay's files do not have.
  const name = `${ACCOUNT}_${day.replaceAll('-', '')}_业务明细`;
  const names: Record<string, string> = { details: `${name}.csv`, summary: `${name}(汇总).csv` };
  return new JSZip()
    .file('summary', iconv.encode(summary, 'gbk'))
    .file('details', iconv.encode(details, 'gbk'))
    .generateAsync({
      type: 'nodebuffer',
      compression: 'DEFLATE',
      encodeFileName: (key) => iconv.encode(names[key] ?? '', 'gbk').toString('latin1'),
    });
}

function signedAmount(row: StatementRow): number {
  return row.refundNo ? -row.amountFen : row.amountFen;
}

function signedFee(row: StatementRow): number {
  return row.refundNo ? row.feeFen : -row.feeFen;
}

function detailLine(row: StatementRow): string {
  const amount = yuan(signedAmount(row));
  const trade = `${row.transactionId}\t,${row.attemptNo}\t,${row.refundNo ? '退款' : '交易'}\t,${row.subject}`;
  const times = `${beijingTime(row.createdAtMs)},${beijingTime(row.atMs)}`;
  const amounts = `${amount},${amount},0.00,0.00,0.00,0.00,0.00,,0.00\t,0.00`;
  return `${trade},${times},\t,\t,\t,\t,**迷(138****00)\t,${amounts},${row.refundNo ?? ''}\t,${yuan(signedFee(row))},0.00,`;
}

function frame(day: string, title: string, table: string[], totals: string[]): string {
  const startMs = parseBeijingTime(`${day} 00:00:00`);
  const rule = '-'.repeat(40);
  const time = (ms: number): string => beijingTime(ms).replace(/(\d+)-(\d+)-(\d+)/, '$1年$2月$3日');
  return [
    `#支付宝${title}查询`,
    `#账号：[${ACCOUNT}]`,
    `#起始日期：[${time(startMs)}]   终止日期：[${time(startMs + DAY_MS)}]`,
    `#${rule}${title}列表${rule}`,
    ...table,
    `#${rule}${title}列表结束${rule}`,
    ...totals,
    `#导出时间：[${time(startMs + DAY_MS * 1.25)}]`,
    '',
  ].join('\r\n');
}
