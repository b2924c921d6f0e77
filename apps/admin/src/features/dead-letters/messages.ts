import { defineMessages } from '@frontrow/web';

export const apps = ['order', 'ticket', 'payment', 'notify', 'match', 'venue', 'user'] as const;
export type App = (typeof apps)[number];

export const t = defineMessages({
  title: { zh: '失败消息', en: 'Failed messages' },
  subtitle: {
    zh: '这些消息多次处理失败，已停止自动重试。排除原因后即可重试，不会重复生效。',
    en: 'These kept failing, and are no longer tried by themselves. Mend the cause, then retry: none takes effect twice.',
  },
  refresh: { zh: '刷新', en: 'Refresh' },
  none: { zh: '一切正常，没有失败的消息。', en: 'All is well: no message has failed.' },
  message: { zh: '消息与原因', en: 'Message and cause' },
  details: { zh: '详情', en: 'Details' },
  attempts: { zh: '已尝试 {count} 次', en: 'Tried {count} times' },
  retry: { zh: '重试', en: 'Retry' },
  retryAll: { zh: '全部重试', en: 'Retry all' },
  retrying: {
    zh: '正在重试。仍然失败的消息会在几分钟后回到这里。',
    en: 'Retrying. Any that still fail will be back here in a few minutes.',
  },
  order: { zh: '订单服务', en: 'Order service' },
  ticket: { zh: '票务服务', en: 'Ticket service' },
  payment: { zh: '支付服务', en: 'Payment service' },
  notify: { zh: '通知服务', en: 'Notification service' },
  match: { zh: '赛事服务', en: 'Match service' },
  venue: { zh: '场馆服务', en: 'Venue service' },
  user: { zh: '账户服务', en: 'Account service' },
});
