import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  sales: { zh: '开售', en: 'Sales' },
  about: {
    zh: '一次开售包含一个或多个场次，规定何时可以买、每人买几张。',
    en: 'A sale says when one or more shows can be bought, and how many seats each fan may have.',
  },
  none: { zh: '还没有安排开售。', en: 'No sales yet.' },
  add: { zh: '安排开售', en: 'New sale' },
  edit: { zh: '编辑开售', en: 'Edit sale' },
  status: { zh: '状态', en: 'Status' },
  saleOf: { zh: '开售 · {count} 个场次', en: 'A sale of {count} show | A sale of {count} shows' },
  shows: { zh: '场次', en: 'Shows' },
  chooseShows: { zh: '请选择场次', en: 'Choose at least one show' },
  noFreeShows: { zh: '没有可加入的场次', en: 'No show is free to join' },
  noShows: { zh: '这次开售还没有场次。', en: 'The sale has no shows.' },
  opensAt: { zh: '开售时间', en: 'Opens' },
  closesAt: { zh: '停售时间', en: 'Closes' },
  closesTooSoon: { zh: '停售时间必须晚于开售时间', en: 'The sale must close after it opens' },
  maxPerAccount: { zh: '每个账号每场限购', en: 'Seats an account, each show' },
  waitingRoom: { zh: '排队购票', en: 'Waiting room' },
  waitingRoomHint: {
    zh: '开售前到达的观众随机排序，脚本抢不到先机。无人排队时只需等几秒。',
    en: 'Fans who come before the opening are shuffled, so scripts gain nothing. With no crowd, the wait is a few seconds.',
  },
  publish: { zh: '发布', en: 'Publish' },
  checklist: { zh: '发布检查', en: 'Checklist' },
  pause: { zh: '暂停', en: 'Pause' },
  pauseTitle: { zh: '暂停售票？', en: 'Pause the sale?' },
  pauseMessage: {
    zh: '观众将不能再选座。已下的订单仍然可以支付。',
    en: 'Fans can take no more seats. Orders already placed can still be paid.',
  },
  resume: { zh: '恢复售票', en: 'Resume' },
  resumed: { zh: '已恢复售票', en: 'The sale has resumed' },
  delete: { zh: '删除', en: 'Delete' },
  deleteTitle: { zh: '删除这次开售？', en: 'Delete this sale?' },
  deleteMessage: { zh: '场次会保留。', en: 'Its shows stay.' },
});

defineRefusals({
  SHOW_IN_ANOTHER_SALE: { zh: '有场次已在另一次开售中。', en: '{detail} is already in another sale.' },
  STILL_A_DRAFT: { zh: '请先发布草稿。', en: 'Publish the draft first.' },
});
