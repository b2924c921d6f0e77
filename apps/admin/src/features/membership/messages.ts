import { defineMessages } from '@frontrow/web';

export const levels = ['bronze', 'silver', 'gold'] as const;

export const t = defineMessages({
  title: { zh: '会员', en: 'Members' },
  hint: {
    zh: '观众到场观赛即可升级，也可以在这里直接授予等级。各等级所需场次在运行设置中修改。',
    en: 'Fans earn a level by attending shows, or you grant one here. The shows that each level needs are in Settings.',
  },
  none: { zh: '无', en: 'None' },
  bronze: { zh: '青铜', en: 'Bronze' },
  silver: { zh: '白银', en: 'Silver' },
  gold: { zh: '黄金', en: 'Gold' },
  level: { zh: '当前等级：{level}', en: 'Level: {level}' },
  attended: { zh: '已观赛 {count} 场', en: '{count} show attended | {count} shows attended' },
  granted: { zh: '授予的等级', en: 'Granted level' },
});
