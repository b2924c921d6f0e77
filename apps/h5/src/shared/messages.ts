import { defineMessages, defineRefusals } from '@frontrow/web';

export const common = defineMessages({
  back: { zh: '返回', en: 'Back' },
  copy: { zh: '复制链接', en: 'Copy the link' },
  copied: { zh: '已复制', en: 'Copied' },
  close: { zh: '关闭', en: 'Close' },
  notNow: { zh: '再想想', en: 'Not now' },
  loading: { zh: '加载中', en: 'Loading' },
  retry: { zh: '重试', en: 'Try again' },
  more: { zh: '加载更多', en: 'Show more' },
  empty: { zh: '这里还没有内容。', en: 'Nothing here yet.' },
  doors: { zh: '{time} 开始入场', en: 'Doors {time}' },
  tickets: { zh: '{count} 张', en: '{count} ticket | {count} tickets' },
  total: { zh: '合计', en: 'Total' },
  seeSchedule: { zh: '去看赛程', en: 'See the schedule' },
});

// Every page that leads to a hold can meet these.
defineRefusals({
  QUEUE_FIRST: { zh: '本场需要排队，请返回场次页排队。', en: 'This sale has a queue. Join it from the show page.' },
  NOT_YOUR_TURN: {
    zh: '还没有轮到你，请在排队页等候。',
    en: 'It is not your turn yet. You keep your place in the queue.',
  },
  TURN_OVER: {
    zh: '你的购票时间已结束，请返回场次页重新排队。',
    en: 'Your turn is over. You can queue again from the show page.',
  },
  NOT_ELIGIBLE: { zh: '本轮优先购需要会员等级或预售码。', en: 'This presale needs a membership level or a code.' },
});
