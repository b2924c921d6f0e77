import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  none: { zh: '普通观众', en: 'No level yet' },
  bronze: { zh: '青铜会员', en: 'Bronze' },
  silver: { zh: '白银会员', en: 'Silver' },
  gold: { zh: '黄金会员', en: 'Gold' },
  yourLevel: { zh: '我的等级', en: 'Your level' },
  attended: { zh: '已到场观赛 {count} 场', en: '{count} show attended | {count} shows attended' },
  granted: { zh: '由主办方授予', en: 'Given by the organiser' },
  needs: { zh: '观赛 {count} 场', en: '{count} show | {count} shows' },
  reached: { zh: '已达到', en: 'Reached' },
  toGo: { zh: '还差 {count} 场', en: '{count} more show | {count} more shows' },
  how: {
    zh: '部分场次会为会员提前开售。用本账号购买的门票检票入场，即计一场；发给他人的门票不计。',
    en: 'Some shows go on sale to members first. A show counts when a ticket that you bought is scanned in, unless you sent it to someone else.',
  },
});
