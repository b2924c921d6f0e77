import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { beijingTime, yuan, type Fields } from '../formats';
import { WECHAT } from '../keys';
import type { StatementRow } from '../money/statements';
import type { World } from '../world';
import { ANONYMOUS_OPENID, error, REFUND_STATUSES, TRADE_TYPES, type Answer } from './wechat-protocol';

const COLUMNS =
  '交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,货币种类,应结订单金额,代金券金额,' +
  '微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,商品名称,商户数据包,手续费,费率,订单金额,申请退款金额,费率备注';
const SUMMARY_COLUMNS = '总交易单数,应结订单总金额,退款总金额,充值券退款总金额,手续费总金额,订单总金额,申请退款总金额';

export function statementAddress({ statements, faults, url }: World, query: Fields): Answer {
  const rows = statements.rows('wechat', query.bill_date);
  if (rows === 'bad-day' || (query.bill_type ?? 'ALL') !== 'ALL') return error(400, 'PARAM_ERROR', '参数错误');
  if (rows === 'not-yet') return error(400, 'STATEMENT_CREATING', '账单生成中');
  if (rows.length === 0) return error(400, 'NO_STATEMENT_EXIST', '账单文件不存在');

  // Reversed, because real statements are not in time order either.
  const file = Buffer.from([...wechatStatementLines(rows.toReversed())].join(''));
  const served = faults.now.damagedStatements ? file.subarray(0, -10) : file;
  const token = statements.offer('wechat', async () => (query.tar_type === 'GZIP' ? promisify(gzip)(served) : served));
  const hash = createHash('sha1').update(file).digest('hex');
  return {
    statusCode: 200,
    body: { hash_type: 'SHA1', hash_value: hash, download_url: `${url()}/v3/billdownload/file?token=${token}` },
  };
}

/** A line at a time, so that a day of any size can be written. */
export function* wechatStatementLines(rows: Iterable<StatementRow>): Generator<string> {
  const sums = { count: 0, paidFen: 0, refundedFen: 0, feeFen: 0 };
  yield `\uFEFF${COLUMNS}\r\n`;
  for (const row of rows) {
    sums.count++;
    sums.paidFen += paidFen(row);
    sums.refundedFen += refundedFen(row);
    sums.feeFen += feeFen(row);
    yield `${line(row)}\r\n`;
  }
  const [paid, refunded] = [yuan(sums.paidFen), yuan(sums.refundedFen)];
  const summary = cells(`${sums.count}`, paid, refunded, '0.00', `${yuan(sums.feeFen)}000`, paid, refunded);
  yield `${SUMMARY_COLUMNS}\r\n${summary}\r\n`;
}

function line(row: StatementRow): string {
  const [paid, refunded] = [yuan(paidFen(row)), yuan(refundedFen(row))];
  const { refundNo, refundId = `R${refundNo}`, refundStatus = 'succeeded' } = row;
  const merchant = [row.appId ?? WECHAT.appId, WECHAT.merchantId, '0', ''];
  const trade = [row.transactionId, row.attemptNo, ANONYMOUS_OPENID, TRADE_TYPES[row.product] ?? ''];
  const money = [refundNo ? 'REFUND' : 'SUCCESS', 'OTHERS', 'CNY', paid, '0.00'];
  const refund = refundNo
    ? [refundId, refundNo, refunded, '0.00', 'ORIGINAL', REFUND_STATUSES[refundStatus]]
    : ['0', '0', '0.00', '0.00', '', ''];
  const rest = [row.subject.replaceAll(',', '\\ '), '', `${yuan(feeFen(row))}000`, '0.60%', paid, refunded, ''];
  return cells(beijingTime(row.atMs), ...merchant, ...trade, ...money, ...refund, ...rest);
}

function cells(...values: string[]): string {
  return `\`${values.join(',`')}`;
}

function paidFen(row: StatementRow): number {
  return row.refundNo ? 0 : row.amountFen;
}

function refundedFen(row: StatementRow): number {
  return row.refundNo ? row.amountFen : 0;
}

function feeFen(row: StatementRow): number {
  return row.refundNo ? -row.feeFen : row.feeFen;
}
