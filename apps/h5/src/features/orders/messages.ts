import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  none: { zh: '你还没有订单。', en: 'You have no orders yet.' },
  pending: { zh: '待支付', en: 'Awaiting payment' },
  paid: { zh: '出票中', en: 'Issuing tickets' },
  issued: { zh: '已出票', en: 'Tickets issued' },
  unfulfilled: { zh: '出票失败', en: 'Not issued' },
  expired: { zh: '已超时', en: 'Expired' },
  cancelled: { zh: '已取消', en: 'Cancelled' },
  pendingNote: {
    zh: '请在倒计时结束前支付，超时座位将重新开售。',
    en: 'Pay before the timer ends, or your seats go back on sale.',
  },
  paidNote: { zh: '已收到付款，正在为你出票。', en: 'We have your payment, and are issuing your tickets.' },
  issuedNote: { zh: '电子票已放入票夹，现场见！', en: 'Your tickets are in your wallet.' },
  unfulfilledNote: {
    zh: '很抱歉，未能为你出票。款项将全额原路退回。',
    en: 'Sorry, we could not issue these tickets. You get all your money back, the way you paid.',
  },
  expiredNote: {
    zh: '订单未在时限内支付。如已扣款，我们会为你出票或全额退款。',
    en: 'The order was not paid in time. If money did leave your account, you get the tickets or a full refund.',
  },
  refundedNote: {
    zh: '此订单的门票已全部作废，款项原路退回。',
    en: 'Its tickets are void, and any money goes back the way you paid.',
  },
  cancelledNote: { zh: '订单已取消，座位已重新开售。', en: 'The order is cancelled, and its seats are back on sale.' },
  seeTickets: { zh: '查看电子票', en: 'See my tickets' },
  buyAgain: { zh: '重新购票', en: 'Choose seats again' },
  cancel: { zh: '取消订单', en: 'Cancel order' },
  cancelQuestion: { zh: '取消后，座位将立即重新开售。', en: 'Your seats will go back on sale at once.' },
  discount: { zh: '优惠', en: 'Discount' },
  number: { zh: '订单号', en: 'Order number' },
  placedAt: { zh: '下单时间', en: 'Placed' },
  paidAt: { zh: '支付时间', en: 'Paid' },
  askRefund: { zh: '申请退票', en: 'Refund tickets' },
  fapiao: { zh: '发票', en: 'Fapiao' },
  voided: { zh: '已作废', en: 'Void' },
  transferred: { zh: '已转赠', en: 'Transferred' },
  partlyRefunded: { zh: '部分退票', en: 'Partly refunded' },
  refunds: { zh: '退款', en: 'Refunds' },
  refunding: { zh: '退款中', en: 'On its way' },
  refunded: { zh: '已退款', en: 'Refunded' },
  duplicate_payment: { zh: '重复支付', en: 'Paid twice' },
  not_issued: { zh: '未能出票', en: 'Tickets not issued' },
  fan: { zh: '申请退票', en: 'You asked for a refund' },
  staff: { zh: '主办方退票', en: 'Refunded by the organiser' },
  show_cancelled: { zh: '场次取消', en: 'Show cancelled' },
});

defineRefusals({
  ORDER_CLOSED: { zh: '此订单已不在待支付状态。', en: 'This order is no longer waiting for payment.' },
});
