import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  show: { zh: '场次', en: 'Show' },
  revenue: { zh: '净收入', en: 'Net revenue' },
  refunded: { zh: '已退款', en: 'Refunded' },
  tickets: { zh: '网站售出', en: 'Sold online' },
  sold: { zh: '已出票', en: 'Issued' },
  held: { zh: '锁定中', en: 'Held' },
  available: { zh: '可售', en: 'Available' },
  blocked: { zh: '预留', en: 'Blocked' },
  about: {
    zh: '金额已扣除退款，每 10 秒更新。“已出票”含赠票和渠道票，收入不含。',
    en: 'Net of refunds, and updated every 10 seconds. Comps and partners’ tickets count as issued, but not as revenue.',
  },
  heatMap: { zh: '座位热力图', en: 'Seat heat map' },
  bySeat: { zh: '按座位', en: 'By seat' },
  bySection: { zh: '按区域', en: 'By section' },
  percentSold: { zh: '已售 {percent}%', en: '{percent}% sold' },
  overTime: { zh: '销售走势', en: 'Over time' },
  minutesEach: { zh: '每柱 {count} 分钟', en: 'A bar is a minute | A bar is {count} minutes' },
  hoursEach: { zh: '每柱 {count} 小时', en: 'A bar is an hour | A bar is {count} hours' },
  peak: { zh: '峰值 {value}', en: 'Peak {value}' },
  noSales: { zh: '还没有售出门票。', en: 'Nothing is sold yet.' },
  share: { zh: '出票比例', en: 'Share issued' },
  byTier: { zh: '按票档', en: 'By tier' },
  tier: { zh: '票档', en: 'Tier' },
});
