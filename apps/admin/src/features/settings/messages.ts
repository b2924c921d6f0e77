import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  settings: { zh: '运行设置', en: 'Settings' },
  hint: { zh: '保存后 2 秒内生效，无需重启。', en: 'A change takes effect within 2 seconds, with no restart.' },
  purchase: { zh: '购票', en: 'Buying' },
  signIn: { zh: '登录', en: 'Signing in' },
  defence: { zh: '风控', en: 'Bot defence' },
  notices: { zh: '通知', en: 'Notices' },
  live: { zh: '实时比分', en: 'Live scores' },
  system: { zh: '系统', en: 'System' },
  seconds: { zh: '秒', en: 'second | seconds' },
  minutes: { zh: '分钟', en: 'minute | minutes' },
  hours: { zh: '小时', en: 'hour | hours' },
  yuan: { zh: '元', en: 'yuan' },
  range: { zh: '{min} 至 {max}', en: '{min} to {max}' },
  oneALine: { zh: '每行一个', en: 'One on each line' },
  changed: { zh: '{count} 项未保存', en: '{count} change not saved | {count} changes not saved' },
});
