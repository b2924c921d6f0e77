import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  ladder: { zh: '退票规则', en: 'Refund ladder' },
  ladderHint: {
    zh: '观众按尚未截止的最低一档付手续费；全部截止或开赛后不可退票。修改只影响之后的订单。',
    en: 'A fan pays the lowest fee among the steps that have not ended. Refunds stop after the last, or when play starts. A change affects only later orders.',
  },
  noSteps: { zh: '没有任何档位，观众不能自行退票。', en: 'With no steps, fans cannot refund by themselves.' },
  addStep: { zh: '添加一档', en: 'Add a step' },
  removeStep: { zh: '删除此档', en: 'Remove this step' },
  from: { zh: '截止方式', en: 'Ends' },
  sale_start: { zh: '开售后若干小时', en: 'Hours after the sale opens' },
  payment: { zh: '支付后若干小时', en: 'Hours after paying' },
  fixed: { zh: '固定时间', en: 'At a fixed time' },
  hours: { zh: '小时数', en: 'Hours' },
  at: { zh: '时间', en: 'Time' },
  feePercent: { zh: '手续费（%）', en: 'Fee (%)' },
  realName: { zh: '实名规则', en: 'Real-name policy' },
  strict: { zh: '严格：每位观赛人只能退票一次，不可转赠', en: 'Strict: one refund per attendee, no transfers' },
  relaxed: { zh: '宽松：不限退票次数，可转赠', en: 'Relaxed: any number of refunds, and transfers' },

  refunds: { zh: '退款', en: 'Refunds' },
  cancellation: { zh: '取消进度', en: 'Cancellation' },
  woundUp: { zh: '已处理订单 {done} / {all}', en: 'Orders wound up: {done} of {all}' },
  paidBack: {
    zh: '已到账退款 {done} / {all} 笔，{doneFen} / {allFen}',
    en: 'Refunds paid: {done} of {all}, {doneFen} of {allFen}',
  },
  noRefunds: { zh: '还没有退款。', en: 'There are no refunds yet.' },
  finished: { zh: '门票已全部作废，款项已全部退回。', en: 'Every ticket is void, and all the money has gone back.' },
  lowBalance: {
    zh: '{channel}余额不足，退款已暂停，共 {amount} 待退。充值后自动继续。',
    en: 'The {channel} balance is too low, so refunds are paused with {amount} waiting. They resume once it is topped up.',
  },
  alipay: { zh: '支付宝', en: 'Alipay' },
  wechat: { zh: '微信支付', en: 'WeChat Pay' },
  orderNumber: { zh: '订单号', en: 'Order number' },
  refundOrder: { zh: '为订单退票', en: 'Refund an order' },

  upsets: { zh: '延期或取消', en: 'Postpone or cancel' },
  postpone: { zh: '延期', en: 'Postpone' },
  postponeHint: {
    zh: '结束时间、比赛、销售截止和固定时间的退票档位同步顺延。门票仍然有效，持票人会收到通知，并可免费退票。',
    en: 'The end, the matches, the sale and fixed refund steps move by as much. Tickets stay valid; holders are told and may refund for free.',
  },
  postponed: {
    zh: '本场已延期，原持票人可在 {time} 前免费退票。',
    en: 'This show was postponed. Earlier buyers may refund for free until {time}.',
  },
  newDoors: { zh: '新的入场时间', en: 'New doors time' },
  freeUntil: { zh: '免费退票截止', en: 'Free refunds until' },
  mustBeLater: { zh: '须晚于当前的入场时间。', en: 'It must be later than the doors time now.' },
  mustBeBetween: { zh: '须在现在与新的入场时间之间。', en: 'It must be between now and the new doors time.' },
  cancelShow: { zh: '取消场次', en: 'Cancel the show' },
  cancelHint: {
    zh: '立即停售，所有门票作废（含已检票的），每位购票人收回全部余款（含此前的手续费）。无法撤销。',
    en: 'Sales stop, every ticket is void, scanned ones too, and each buyer gets back all that remains of their money, earlier fees included. It cannot be undone.',
  },
  cancelAndRefund: { zh: '取消并全部退款', en: 'Cancel and refund everyone' },

  refundTickets: { zh: '退票', en: 'Refund tickets' },
  all: { zh: '全部', en: 'All tickets' },
  refunded: { zh: '已退票', en: 'Refunded' },
  why: { zh: '原因', en: 'Reason' },
  outcome: {
    zh: '退还 {amount}，手续费 {fee}。所选门票立即作废。',
    en: '{amount} goes back and {fee} is kept. The tickets are void at once.',
  },
  noMoney: {
    zh: '所选门票立即作废，不经渠道退款。',
    en: 'The tickets are void at once. No money moves through a channel.',
  },
  refund: { zh: '确认退票', en: 'Refund' },
  done: { zh: '已退票', en: 'The tickets are refunded' },
});

defineRefusals({
  ORDER_NOT_PAID: { zh: '此订单尚未支付。', en: 'This order has not been paid.' },
  ALREADY_REFUNDED: { zh: '所选的票已经退过。', en: 'One of these tickets is refunded already.' },
  TICKET_USED: {
    zh: '有门票已检票，未做任何更改。如属误扫，请先在检票记录中撤销。',
    en: 'A ticket has been scanned, so nothing was changed. If that was a mistake, undo it in the scan log first.',
  },
});
