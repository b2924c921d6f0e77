import type { CallName } from '../faults';
import { beijingTime, parseYuan, yuan, type Fields } from '../formats';
import type { Trade } from '../money/books';
import type { World } from '../world';
import { alipayStatement } from './alipay-statement';

type Method = (world: World, request: Fields) => Fields;

const REFUND_GAP_MS = 3_000;

export const METHODS = new Map<string | undefined, [CallName, Method]>([
  ['alipay.trade.query', ['alipay.query', onTrade(query)]],
  ['alipay.trade.close', ['alipay.close', onTrade(close)]],
  ['alipay.trade.refund', ['alipay.refund', onTrade(refund)]],
  ['alipay.trade.fastpay.refund.query', ['alipay.refund-query', onTrade(queryRefund)]],
  ['alipay.data.dataservice.bill.downloadurl.query', ['alipay.statement', statementAddress]],
]);

export function failure(subCode: string, subMessage: string): Fields {
  return { code: '40004', msg: 'Business Failed', sub_code: subCode, sub_msg: subMessage };
}

function success(fields: Fields): Fields {
  return { code: '10000', msg: 'Success', ...fields };
}

function onTrade(method: (world: World, trade: Trade, request: Fields) => Fields): Method {
  return (world, request) => {
    const trade = world.books.trade({ channel: 'alipay', attemptNo: request.out_trade_no ?? '' });
    if (!trade) return failure('ACQ.TRADE_NOT_EXIST', '交易不存在');
    return { ...method(world, trade, request), trade_no: trade.transactionId, out_trade_no: trade.attemptNo };
  };
}

function statusOf({ books }: World, trade: Trade): string {
  if (trade.status === 'paid') return books.refundedFen(trade) < trade.amountFen ? 'TRADE_SUCCESS' : 'TRADE_CLOSED';
  return trade.status === 'unpaid' && Date.now() < trade.expiresAtMs ? 'WAIT_BUYER_PAY' : 'TRADE_CLOSED';
}

function query(world: World, trade: Trade): Fields {
  return success({
    trade_status: statusOf(world, trade),
    total_amount: yuan(trade.amountFen),
    send_pay_date: trade.paidAtMs === undefined ? undefined : beijingTime(trade.paidAtMs),
  });
}

function close(world: World, trade: Trade): Fields {
  if (statusOf(world, trade) !== 'WAIT_BUYER_PAY') return failure('ACQ.TRADE_STATUS_ERROR', '交易状态不合法');
  world.callbacks.enqueue(world.books.save({ ...trade, status: 'closed' }));
  return success({});
}

function refund({ books, faults, callbacks }: World, trade: Trade, request: Fields): Fields {
  const amountFen = parseYuan(request.refund_amount);
  const refundNo = request.out_request_no ?? trade.attemptNo;
  const earlier = books.refundsOf(trade);
  const repeated = earlier.find((candidate) => candidate.refundNo === refundNo);
  const leftFen = trade.amountFen - books.refundedFen(trade);
  const done = (fundChange: string, atMs: number): Fields =>
    success({ fund_change: fundChange, refund_fee: yuan(books.refundedFen(trade)), gmt_refund_pay: beijingTime(atMs) });

  if (repeated?.amountFen === amountFen) return done('N', repeated.acceptedAtMs);
  if (repeated) return failure('ACQ.DISCORDANT_REPEAT_REQUEST', '请求信息不一致');
  if (trade.status !== 'paid') return failure('ACQ.TRADE_STATUS_ERROR', '交易状态非法');
  if (leftFen === 0) return failure('ACQ.TRADE_HAS_CLOSE', '交易已关闭');
  if (amountFen === 0 || amountFen > leftFen) return failure('ACQ.REASON_TRADE_REFUND_FEE_ERR', '退款金额无效');
  if (faults.now.lowBalance) return failure('ACQ.SELLER_BALANCE_NOT_ENOUGH', '卖家余额不足');
  if (faults.now.refundLimits && earlier.some(({ acceptedAtMs }) => Date.now() - acceptedAtMs < REFUND_GAP_MS)) {
    return failure('ACQ.SYSTEM_ERROR', '同一笔交易的退款至少间隔3s');
  }
  const made = books.addRefund(trade, {
    refundNo,
    amountFen,
    notifyUrl: trade.notifyUrl,
    outcome: 'succeeded',
    delayMs: 0,
  });
  // A full refund closes the trade, which page pay does not announce.
  if (amountFen < leftFen || trade.product === 'wap') callbacks.enqueue(made);
  return done('Y', made.acceptedAtMs);
}

function queryRefund({ books }: World, trade: Trade, request: Fields): Fields {
  const found = books.refundsOf(trade).find(({ refundNo }) => refundNo === request.out_request_no);
  if (!found) return success({});
  return success({
    out_request_no: found.refundNo,
    refund_status: 'REFUND_SUCCESS',
    refund_amount: yuan(found.amountFen),
    total_amount: yuan(trade.amountFen),
    gmt_refund_pay: request.query_options?.includes('gmt_refund_pay') ? beijingTime(found.settlesAtMs) : undefined,
  });
}

function statementAddress({ statements, url }: World, { bill_type: type, bill_date: day = '' }: Fields): Fields {
  if (type !== 'trade') return failure('TYPE_NOT_SUPPORTED', '此账单类型不支持下载');
  const rows = statements.rows('alipay', day);
  if (rows === 'bad-day') return failure('INVAILID_ARGUMENTS', '入参不合法');
  if (rows === 'not-yet') return failure('BILL_NOT_EXIST', '账单不存在');
  if (rows.length === 0) return failure('NO_BILL_DATA', '请求的账单时间无业务数据');
  const token = statements.offer('alipay', () => alipayStatement(day, rows));
  return success({ bill_download_url: `${url()}/downloadBillFile.resource?token=${token}` });
}
