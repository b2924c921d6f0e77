import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  empty: {
    zh: '还没有消息。出票、退款和场次变动都会在这里通知你。',
    en: 'No messages yet. News of your tickets, refunds and shows will arrive here.',
  },
  schedule: { zh: '看看赛程', en: 'See the schedule' },
  new: { zh: '新', en: 'New' },
  view: { zh: '查看详情', en: 'View' },
  unread: { zh: '{count} 条未读', en: '{count} unread' },
});
