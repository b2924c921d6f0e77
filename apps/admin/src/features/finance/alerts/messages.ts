import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  openDifferences: {
    zh: '{count} 处对账差异待处理',
    en: '{count} unresolved difference | {count} unresolved differences',
  },
  overdueStatements: {
    zh: '{count} 份账单逾期未核对',
    en: '{count} statement is overdue | {count} statements are overdue',
  },
  failedRefunds: { zh: '{count} 笔退款失败', en: '{count} refund has failed | {count} refunds have failed' },
  pendingOutsidePayments: {
    zh: '{count} 笔线下收款待审批',
    en: '{count} outside payment awaits approval | {count} outside payments await approval',
  },
  lowBalance: { zh: '{channel}余额不足', en: 'Low balance at {channel}' },
  quarantined: { zh: '有座位被隔离', en: 'Seats are in quarantine' },
  title: { zh: '未完成退款', en: 'Unpaid refunds' },
  subtitle: {
    zh: '正在排队的退款，以及需要人工处理的退款。',
    en: 'Refunds that are waiting their turn, and those that need a person.',
  },
  flowing: { zh: '正常', en: 'Running' },
  paused: { zh: '余额不足，已暂停', en: 'Paused: low balance' },
  pausedHint: {
    zh: '自 {time} 起暂停。向商户账户充值后，退款会在一分钟内自动继续。',
    en: 'Paused since {time}. Top up the merchant account, and refunds resume within a minute.',
  },
  waitingCount: { zh: '排队笔数', en: 'Waiting' },
  waitingSum: { zh: '所需金额', en: 'Needed' },
  failed: { zh: '失败的退款', en: 'Failed refunds' },
  noneFailed: { zh: '没有失败的退款。', en: 'No refund has failed.' },
  number: { zh: '商户退款单号：{number}', en: 'Refund number: {number}' },
  problem: { zh: '原因', en: 'Cause' },
  answer: { zh: '渠道的答复：{problem}', en: "The channel's answer: {problem}" },
  retry: { zh: '重试', en: 'Retry' },
  retried: { zh: '已重新排队', en: 'It is in the queue again' },
});

defineRefusals({ REFUND_NOT_FAILED: { zh: '这笔退款已在处理中。', en: 'This refund is already under way.' } });
