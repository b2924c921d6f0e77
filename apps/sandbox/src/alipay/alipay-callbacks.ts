import { beijingTime, sum, yuan, type Fields } from '../formats';
import { ALIPAY } from '../keys';
import type { Books, Refund, Trade } from '../money/books';
import type { CallbackProtocol } from '../money/callbacks';
import type { Signer } from '../signer';
import { signForm } from './alipay-signature';

export function alipayCallbacks(signer: Signer, books: Books): CallbackProtocol {
  const aboutRefund = (trade: Trade, refund: Refund): Fields => {
    const refunds = books.refundsOf(trade);
    const upToThis = refunds.slice(0, refunds.findIndex(({ refundNo }) => refundNo === refund.refundNo) + 1);
    const refundedFen = sum(upToThis, ({ amountFen }) => amountFen);
    return {
      trade_status: refundedFen === trade.amountFen ? 'TRADE_CLOSED' : 'TRADE_SUCCESS',
      out_biz_no: refund.refundNo,
      refund_fee: yuan(refundedFen),
      gmt_refund: beijingTime(refund.acceptedAtMs),
    };
  };

  return {
    retrySeconds: [1, 1, 1, 240, 600, 600, 3_600, 7_200, 21_600, 54_000],
    isAcknowledgement: (_statusCode, body) => body === 'success',
    sign: (trade, refund) => ({
      headers: { 'content-type': 'application/x-www-form-urlencoded; charset=utf-8' },
      body: signForm(signer, {
        notify_id: refund?.refundId ?? trade.transactionId,
        notify_time: beijingTime(Date.now()),
        notify_type: 'trade_status_sync',
        app_id: ALIPAY.appId,
        auth_app_id: ALIPAY.appId,
        seller_id: ALIPAY.sellerId,
        charset: 'utf-8',
        version: '1.0',
        trade_no: trade.transactionId,
        out_trade_no: trade.attemptNo,
        subject: trade.subject,
        total_amount: yuan(trade.amountFen),
        gmt_create: beijingTime(trade.createdAtMs),
        ...(trade.paidAtMs === undefined
          ? { trade_status: 'TRADE_CLOSED', gmt_close: beijingTime(Date.now()) }
          : {
              trade_status: 'TRADE_SUCCESS',
              gmt_payment: beijingTime(trade.paidAtMs),
              receipt_amount: yuan(trade.amountFen),
              fund_bill_list: JSON.stringify([{ amount: yuan(trade.amountFen), fundChannel: 'ALIPAYACCOUNT' }]),
            }),
        ...(refund && aboutRefund(trade, refund)),
      }).toString(),
    }),
  };
}
