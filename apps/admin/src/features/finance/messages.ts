import { defineMessages, defineRefusals } from '@frontrow/web';

/** Words that several of the finance screens use. */
export const finance = defineMessages({
  alipay: { zh: '支付宝', en: 'Alipay' },
  wechat: { zh: '微信支付', en: 'WeChat Pay' },
  bank: { zh: '银行转账', en: 'Bank transfer' },
  services: { zh: '夜间核对', en: 'Nightly pass' },
  show: { zh: '场次', en: 'Show' },
  channel: { zh: '渠道', en: 'Channel' },
  day: { zh: '日期', en: 'Day' },
  openOrder: { zh: '查看订单', en: 'Open the order' },
  order: { zh: '订单号', en: 'Order number' },
  amount: { zh: '金额', en: 'Amount' },
  refunds: { zh: '退款', en: 'Refunds' },
  fees: { zh: '手续费', en: 'Fees' },
  unknownShow: { zh: '未知场次', en: 'Unknown show' },
  previousMonth: { zh: '上个月', en: 'Previous month' },
  nextMonth: { zh: '下个月', en: 'Next month' },
});

defineRefusals({
  ALREADY_DECIDED: { zh: '这一项已经处理过了，请刷新。', en: 'This has already been dealt with. Reload the page.' },
  DAY_NOT_BEGUN: { zh: '这一天还没有到。', en: 'That day has not begun.' },
});
