import { defineMessages, defineRefusals } from '@frontrow/web';

const nothingLeft = {
  zh: '此订单没有可开票的金额。',
  en: 'Nothing paid remains on this order, so there is nothing to invoice.',
};

export const t = defineMessages({
  nothingLeft,
  amount: { zh: '开票金额（已扣除退款）', en: 'Amount, less any refunds' },
  title: { zh: '发票抬头', en: 'Title: your name or company' },
  taxNumber: { zh: '纳税人识别号（个人可不填）', en: 'Tax number (companies only)' },
  email: { zh: '接收邮箱', en: 'Email' },
  badTaxNumber: { zh: '纳税人识别号应为 15 至 20 位数字或字母。', en: 'A tax number has 15 to 20 letters and digits.' },
  badEmail: { zh: '请填写完整的邮箱地址。', en: 'Enter a whole email address.' },
  request: { zh: '申请发票', en: 'Request fapiao' },
  correct: { zh: '修改申请', en: 'Correct the request' },
  save: { zh: '保存', en: 'Save' },
  number: { zh: '发票号码 {number}', en: 'Number {number}' },
  requested: { zh: '待开具', en: 'Requested' },
  issued: { zh: '已开具', en: 'Issued' },
  to_reverse: { zh: '待红冲', en: 'To be reversed' },
  reversed: { zh: '已红冲', en: 'Reversed' },
  withdrawn: { zh: '已撤回', en: 'Withdrawn' },
  note: {
    zh: '主办方开具后会发送到你的邮箱。此后如有退款，原发票将红冲，并按余额重新开具。',
    en: 'The organiser emails it once it is issued. After a refund it is reversed, and a new one covers what remains.',
  },
});

defineRefusals({
  NOTHING_TO_INVOICE: nothingLeft,
  FAPIAO_ISSUED: {
    zh: '发票已开具，如需更改请联系主办方。',
    en: 'The fapiao is issued. Ask the organiser to change it.',
  },
});
