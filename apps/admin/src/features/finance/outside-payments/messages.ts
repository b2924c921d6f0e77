import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: '线下收款', en: 'Outside payments' },
  subtitle: {
    zh: '不经支付渠道的款项，如赞助商的银行转账。由登记人以外的财务批准后入账。',
    en: "Money that came by no channel, such as a sponsor's bank transfer. It is posted when a second person, in finance, approves it.",
  },
  none: { zh: '还没有线下收款。', en: 'No outside payments yet.' },
  record: { zh: '登记收款', en: 'Record a payment' },
  payer: { zh: '付款方', en: 'Payer' },
  reference: { zh: '银行流水号', en: 'Bank reference' },
  receivedOn: { zh: '到账日期', en: 'Received on' },
  recordedBy: { zh: '登记人', en: 'Recorded by' },
  decidedBy: { zh: '审批人', en: 'Decided by' },
  pending: { zh: '待审批', en: 'Awaiting approval' },
  approved: { zh: '已入账', en: 'Approved' },
  rejected: { zh: '已驳回', en: 'Rejected' },
  reversed: { zh: '已冲销', en: 'Reversed' },
  approve: { zh: '批准', en: 'Approve' },
  reject: { zh: '驳回', en: 'Reject' },
  reverse: { zh: '冲销', en: 'Reverse' },
  approveMessage: {
    zh: '请先在银行对账单上确认 {amount} 已到账。',
    en: 'Check first that {amount} is on the bank statement.',
  },
  rejectMessage: { zh: '这笔 {amount} 不会入账。', en: 'The {amount} will not be posted.' },
  reverseMessage: {
    zh: '将在今天记一笔 {amount} 的相反分录。用于登记有误或款项已退回的情况。',
    en: 'An opposite entry of {amount} is posted today. Use this for a mistake, or when the money was sent back.',
  },
});

defineRefusals({
  OWN_PAYMENT: {
    zh: '这笔款是你登记的，需要另一位财务或管理员批准。只有一人负责时，管理员或运营可在“运行设置 → 系统”中允许自己批准。',
    en: 'You recorded this payment, so another person in finance, or an administrator, must approve it. If you work alone, an administrator or operator can allow it under Settings → System.',
  },
  TRANSFER_RECORDED: { zh: '这个场次已经登记过这笔转账。', en: 'That transfer is already on record for this show.' },
});
