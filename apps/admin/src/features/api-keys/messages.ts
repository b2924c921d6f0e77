import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  keys: { zh: 'API 密钥', en: 'API keys' },
  hint: {
    zh: '供闸机、比分数据源和脚本使用。每个用途单独一把。',
    en: 'For turnstiles, score feeds and scripts. Give each its own.',
  },
  none: { zh: '还没有 API 密钥。', en: 'No API keys yet.' },
  issue: { zh: '创建密钥', en: 'Issue a key' },
  scopes: { zh: '权限范围', en: 'Scopes' },
  readOnly: { zh: '只读', en: 'Read only' },
  days: { zh: '有效天数', en: 'Valid for (days)' },
  expires: { zh: '有效期至', en: 'Valid until' },
  expired: { zh: '已过期', en: 'Expired' },
  revoked: { zh: '已吊销', en: 'Revoked' },
  revoke: { zh: '吊销', en: 'Revoke' },
  revokeWarning: {
    zh: '使用它的设备或脚本将在 2 秒内失效，且无法恢复。',
    en: 'Whatever uses it stops working within 2 seconds. This cannot be undone.',
  },
  token: { zh: '密钥', en: 'Key' },
  shownOnce: {
    zh: '请立即复制，之后无法再次查看。请求时放在 Authorization: Bearer 头中。',
    en: 'Copy it now: it is not shown again. Send it as Authorization: Bearer.',
  },
  copied: { zh: '我已复制', en: 'I have copied it' },
});
