import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  rules: { zh: '退票规则', en: 'Refunds' },
  noRefunds: { zh: '本场次不支持退票。', en: 'Tickets for this show cannot be refunded.' },
  until: { zh: '{time} 前', en: 'Until {time}' },
  sinceSale: { zh: '开售后 {span}内', en: 'Within {span} of the sale opening' },
  sincePayment: { zh: '支付后 {span}内', en: 'Within {span} of paying' },
  days: { zh: '{count} 天', en: '{count} day | {count} days' },
  hours: { zh: '{count} 小时', en: '{count} hour | {count} hours' },
  minutes: { zh: '{count} 分钟', en: '{count} minute | {count} minutes' },
  free: { zh: '免手续费', en: 'No fee' },
  feePercent: { zh: '手续费 {percent}%', en: '{percent}% fee' },
  lowestApplies: { zh: '按当时最低的一档收费。', en: 'The lowest fee still open applies.' },
  afterThat: {
    zh: '此后、开赛后或检票后不可退票。',
    en: 'There are no refunds after that, once play starts, or once a ticket is scanned.',
  },
  once: { zh: '每位观赛人本场只能退票一次。', en: 'Each attendee gets one refund for this show.' },
  choose: { zh: '选择要退的票', en: 'Choose the tickets' },
  refunded: { zh: '已退票', en: 'Refunded' },
  transferred: { zh: '已转赠，不可退票', en: 'Transferred to someone else' },
  attendee_refunded: { zh: '此观赛人已退过本场的票', en: 'This attendee has had their one refund' },
  paid: { zh: '实付', en: 'You paid' },
  fee: { zh: '手续费（{percent}%）', en: 'Fee ({percent}%)' },
  back: { zh: '退还', en: 'You get back' },
  refund: { zh: '退票', en: 'Refund' },
  confirm: { zh: '确认退票', en: 'Yes, refund' },
  question: {
    zh: '{count} 张票将立即作废，无法恢复。扣除手续费 {fee} 后，{amount} 原路退回。',
    en: 'The ticket is void at once, for good. {amount} goes back the way you paid, after a fee of {fee}. | The {count} tickets are void at once, for good. {amount} goes back the way you paid, after a fee of {fee}.',
  },
  questionNoFee: {
    zh: '{count} 张票将立即作废，无法恢复。{amount} 原路退回，免手续费。',
    en: 'The ticket is void at once, for good. {amount} goes back the way you paid, with no fee. | The {count} tickets are void at once, for good. {amount} goes back the way you paid, with no fee.',
  },
  done: { zh: '已退 {count} 张票', en: 'The ticket is refunded | {count} tickets are refunded' },
  closed: {
    zh: '此订单已不能退票。如需帮助，请联系主办方。',
    en: 'This order can no longer be refunded. Ask the organiser if you need help.',
  },
  toOrder: { zh: '返回订单', en: 'Back to the order' },
});

defineRefusals({
  FEE_CHANGED: {
    zh: '手续费刚刚发生变化，尚未退票。请核对新的金额。',
    en: 'The fee has just changed, so nothing was refunded. Check the new amount.',
  },
  REFUNDS_CLOSED: { zh: '退票时间已过。', en: 'The time for refunds has passed.' },
  ALREADY_REFUNDED: { zh: '所选的票已经退过。', en: 'One of these tickets is refunded already.' },
  ATTENDEE_REFUNDED: { zh: '每位观赛人本场只能退票一次。', en: 'Each attendee gets one refund for this show.' },
  TICKET_TRANSFERRED: { zh: '已转赠的票不能退。', en: 'A transferred ticket cannot be refunded.' },
  TICKET_USED: {
    zh: '所选的票中有已检票的，未退任何票。',
    en: 'One of these tickets has been scanned, so none was refunded.',
  },
  ORDER_NOT_PAID: { zh: '订单尚未支付。', en: 'This order has not been paid.' },
});
