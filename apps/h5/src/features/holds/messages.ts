import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  held: { zh: '已为你保留 {count} 个座位', en: '{count} seat is held for you | {count} seats are held for you' },
  unpaid: { zh: '有一笔订单待支付', en: 'An order is waiting for payment' },
  resume: { zh: '继续购票', en: 'Resume' },
  pay: { zh: '去支付', en: 'Pay or cancel' },
  drop: { zh: '放弃座位', en: 'Give up seats' },
  dropQuestion: { zh: '放弃后，座位将立即重新开售。', en: 'Your seats will go back on sale at once.' },
});
