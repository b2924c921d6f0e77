import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  none: {
    zh: '票夹还是空的。买到的票会保存在这里，没有网络也能出示。',
    en: 'No tickets yet. Those you buy are kept here, and work without a signal.',
  },
  missing: { zh: '你的票夹中没有这张票。', en: 'This ticket is not in your wallet.' },
  all: { zh: '查看全部电子票', en: 'See all my tickets' },
  offline: { zh: '当前离线，电子票仍可使用', en: 'Offline. Your tickets still work' },
  valid: { zh: '待入场', en: 'Ready to use' },
  inside: { zh: '已入场', en: 'Admitted' },
  exited: { zh: '已离场', en: 'Left the venue' },
  void: { zh: '已作废', en: 'Void' },
  given: { zh: '已转赠', en: 'Transferred' },
  ended: { zh: '已结束', en: 'Show ended' },
  past: { zh: '历史票', en: 'Past and void' },
  code: { zh: '入场二维码', en: 'Entry code' },
  changes: {
    zh: '二维码自动刷新，截图无效。请调高屏幕亮度。',
    en: 'The code keeps changing, so a screenshot will not work. Turn your brightness up.',
  },
  voidNote: { zh: '这张票已退款或被替换，不能入场。', en: 'This ticket was refunded or replaced, and admits nobody.' },
  givenNote: { zh: '这张票已转赠，现在归对方所有。', en: 'You transferred this ticket, and it is now theirs.' },
  gate: { zh: '入口：{gate}', en: 'Entrance: {gate}' },
  position: { zh: '第 {number} 张，共 {total} 张', en: 'Ticket {number} of {total}' },
  previous: { zh: '上一张', en: 'Previous ticket' },
  next: { zh: '下一张', en: 'Next ticket' },
  order: { zh: '查看订单', en: 'See the order' },
});
