import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  follow: { zh: '关注', en: 'Follow' },
  following: { zh: '已关注', en: 'Following' },
  thisMatch: { zh: '本场比赛', en: 'This match' },
  matchStarted: { zh: '关注的比赛或战队开赛时', en: 'When a match or team that I follow starts' },
  gameWon: { zh: '关注的战队赢下一局时', en: 'When a team that I follow wins a game' },
  hint: {
    zh: '提醒会发到站内消息；绑定微信后也会发到微信。关注和开关在你的所有设备上同步。',
    en: 'Alerts go to your inbox, and to WeChat if it is linked. These switches and what you follow are the same on all your devices.',
  },
  findMatches: { zh: '去关注比赛和战队', en: 'Find matches and teams to follow' },
});

defineRefusals({
  TOO_MANY_FOLLOWS: { zh: '关注已达上限，请先取消一些。', en: 'You follow too many already. Drop some first.' },
});
