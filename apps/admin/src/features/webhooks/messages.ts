import { defineMessages, defineRefusals, type Schemas } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: 'Webhook', en: 'Webhooks' },
  subtitle: {
    zh: '把出票、退款和场次变动推送到你的系统。每次推送都有签名，失败后重试三天。',
    en: 'Post tickets, refunds and show changes to your own systems. Posts are signed, and retried for three days.',
  },
  add: { zh: '添加 Webhook', en: 'Add a webhook' },
  empty: { zh: '还没有 Webhook。', en: 'No webhooks yet.' },
  url: { zh: '接收地址', en: 'Address' },
  events: { zh: '事件', en: 'Events' },
  on: { zh: '启用', en: 'On' },
  off: { zh: '已停用', en: 'Off' },
  secret: { zh: '签名密钥', en: 'Signing secret' },
  secretHint: {
    zh: '请立即保存，密钥只显示这一次。签名遵循 Standard Webhooks 规范。',
    en: 'Save it now: it is shown only once. Signatures follow the Standard Webhooks specification.',
  },
  secretSaved: { zh: '我已保存', en: 'I have saved it' },
  sendTest: { zh: '发送测试', en: 'Send a test' },
  log: { zh: '推送记录', en: 'Delivery log' },
  remove: { zh: '删除', en: 'Delete' },
  removeQuestion: { zh: '删除这个 Webhook？', en: 'Delete this webhook?' },
  removeHint: { zh: '尚未送达的事件将不再推送。', en: 'Events that still wait will not be posted.' },
  noPosts: { zh: '还没有推送记录。', en: 'Nothing has been posted yet.' },
  event: { zh: '事件', en: 'Event' },
  status: { zh: '状态', en: 'Status' },
  answer: { zh: '响应', en: 'Answer' },
  tries: { zh: '次数', en: 'Tries' },
  time: { zh: '时间', en: 'Time' },
  nextTry: { zh: '下次重试', en: 'Next try' },
  pending: { zh: '待送达', en: 'Pending' },
  delivered: { zh: '已送达', en: 'Delivered' },
  failed: { zh: '失败', en: 'Failed' },
  internal: { zh: '内网地址，已拒绝', en: 'Refused: an internal address' },
  noAnswer: { zh: '没有响应（{code}）', en: 'No answer ({code})' },
});

export function describeAnswer({ outcome }: Schemas['WebhookPost']): string {
  if (!outcome) return '';
  if (outcome === 'INTERNAL_ADDRESS') return t('internal');
  return /^\d+$/.test(outcome) ? `HTTP ${outcome}` : t('noAnswer', { code: outcome });
}

export const eventNames = {
  'tickets.issued': { zh: '已出票', en: 'Tickets issued' },
  'tickets.refused': { zh: '未能出票', en: 'Tickets not issued' },
  'refund.requested': { zh: '发起退款', en: 'Refund requested' },
  'refund.succeeded': { zh: '退款成功', en: 'Refund made' },
  'show.changed': { zh: '场次变动', en: 'Show changed' },
};

defineRefusals({
  BAD_WEBHOOK_URL: {
    zh: '请输入不含账号密码的 http 或 https 地址。',
    en: 'Give an http or https address without a password.',
  },
  INTERNAL_ADDRESS: {
    zh: '不能推送到内网地址。如确有需要，请在服务器配置的 webhookNetworks 中列出。',
    en: "Internal addresses are refused, unless the server's webhookNetworks setting lists them.",
  },
  TOO_MANY_WEBHOOKS: { zh: '最多只能有 20 个 Webhook。', en: 'There can be at most 20 webhooks.' },
});
