import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  send: { zh: '发给朋友', en: 'Send to a friend' },
  manage: { zh: '已分享 · 管理链接', en: 'Shared · Manage the link' },
  explanation: {
    zh: '朋友打开链接即可出示这张票，无需登录。票仍然属于你，观赛人不变，且只能入场一人。',
    en: 'Your friend opens the link to show this ticket, with no account. It stays yours and keeps its attendee, and it admits one person.',
  },
  makeLink: { zh: '生成链接', en: 'Make a link' },
  link: { zh: '门票链接', en: "The ticket's link" },
  revoke: { zh: '撤回链接', en: 'Revoke the link' },
  revokeHint: {
    zh: '撤回后链接失效，对方已打开的二维码也不能入场。',
    en: 'Revoking ends the link, and the code on any phone that has opened it.',
  },
  keep: {
    zh: '请收藏本页，不要转发：持有链接即可入场。',
    en: 'Keep this page, and do not pass it on: the link is the ticket.',
  },
  offline: { zh: '当前离线，电子票仍可使用', en: 'Offline. The ticket still works' },
  gone: {
    zh: '链接已失效或不完整，请向发送人索取新链接。',
    en: 'This link was revoked, or is cut short. Ask the sender for a new one.',
  },
});

defineRefusals({ TICKET_IS_VOID: { zh: '这张票已作废。', en: 'This ticket is void.' } });
