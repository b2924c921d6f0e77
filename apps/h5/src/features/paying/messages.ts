import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  method: { zh: '支付方式', en: 'Pay with' },
  alipay: { zh: '支付宝', en: 'Alipay' },
  wechat: { zh: '微信支付', en: 'WeChat Pay' },
  pay: { zh: '支付 {price}', en: 'Pay {price}' },
  noChannel: {
    zh: '当前浏览器无法支付，请在其他浏览器中打开本页。座位仍为你保留。',
    en: 'There is no way to pay in this browser. Open this page in another; your seats are kept.',
  },
  scan: { zh: '请用微信扫码支付', en: 'Scan with WeChat to pay' },
  scanNote: { zh: '支付完成后，本页会自动更新。', en: 'This page moves on by itself once you have paid.' },
  demoCashier: { zh: '演示环境：打开模拟收银台', en: 'Demo: open the pretend cashier' },
  declined: {
    zh: '支付未完成。座位仍为你保留，可以重试。',
    en: 'The payment did not go through. Your seats are kept, so you can try again.',
  },
  waiting: { zh: '正在确认支付结果', en: 'Checking your payment' },
  waitingNote: {
    zh: '如已支付，请稍候，无需重复支付。',
    en: 'If you have paid, this takes a moment. There is no need to pay again.',
  },
  notPaid: {
    zh: '还没付款或被拒付？座位仍为你保留，可以重试或更换支付方式。',
    en: 'Declined, or did not pay? Your seats are kept. Try again, or choose another way.',
  },
  seeOrder: { zh: '查看订单', en: 'See the order' },
});

defineRefusals({
  CHANNEL_UNAVAILABLE: {
    zh: '此支付方式暂不可用，请换一种。',
    en: 'That way of paying is not available. Try another.',
  },
  TOO_LATE_TO_PAY: {
    zh: '剩余时间不足，无法发起支付。请取消订单后重新选座。',
    en: 'There is too little time left to pay. Cancel the order and choose seats again.',
  },
  ALREADY_PAID: { zh: '此订单已支付，正在出票。', en: 'This order is paid. Your tickets are on their way.' },
  TOO_MANY_ATTEMPTS: {
    zh: '支付尝试次数过多，请取消订单后重新下单。',
    en: 'There have been too many tries. Cancel the order and place a new one.',
  },
  WECHAT_NOT_BOUND: {
    zh: '此账号尚未绑定微信，请在浏览器中打开本页支付。',
    en: 'This account is not linked to WeChat. Open this page in your browser to pay.',
  },
});
