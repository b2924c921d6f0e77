import { defineMessages } from '@frontrow/web';

export const common = defineMessages({
  back: { zh: '返回', en: 'Back' },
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
