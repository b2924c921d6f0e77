import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  about: {
    zh: '在图上选择座位，为赞助商、媒体或合作渠道预留。预留的座位不对观众出售。',
    en: 'Select seats on the map to keep them for sponsors, the press or a partner. Fans cannot buy blocked seats.',
  },
  onSale: { zh: '公开销售', en: 'Public sale' },
  taken: { zh: '已售或已锁定', en: 'Sold or held' },
  withheld: { zh: '超出核准容量', en: 'Over the permit' },
  block: { zh: '预留所选座位', en: 'Block selected seats' },
  blockSubmit: { zh: '预留', en: 'Block' },
  name: { zh: '预留名称', en: 'Allotment name' },
  nameHint: { zh: '沿用已有名称，即加入该预留。', en: 'A name that is in use adds to that allotment.' },
  quantity: { zh: '座位数量', en: 'How many seats' },
  ofFree: { zh: '所选座位中有 {count} 个可预留。', en: 'Free among those selected: {count}.' },
  counts: { zh: '剩余 {blocked} · 已出票 {issued}', en: '{blocked} blocked · {issued} issued' },
  release: { zh: '释放', en: 'Release' },
  releaseTitle: { zh: '释放“{name}”的座位', en: 'Release seats of {name}' },
  which: { zh: '释放哪些', en: 'Which seats' },
  all: { zh: '全部剩余（{count}）', en: 'All that are left ({count})' },
  selected: { zh: '图上所选（{count}）', en: 'Those selected ({count})' },
  some: { zh: '按数量', en: 'A quantity' },
  when: { zh: '释放时间', en: 'Release at' },
  whenHint: {
    zh: '留空则立即开售。到时已发给嘉宾的座位不受影响。',
    en: 'Leave it empty to put them on sale now. Seats that guests have by then stay theirs.',
  },
  past: { zh: '这个时间已经过去', en: 'That time has passed' },
  wave: { zh: '{time} 释放 {count} 座', en: '{count} on sale at {time}' },
  cancelWave: { zh: '取消', en: 'Cancel' },
  addGuests: { zh: '发给嘉宾', en: 'Give to guests' },
});

defineRefusals({
  OVER_CAPACITY: {
    zh: '会超出核准容量：最多还能增加 {subjects} 个座位。请先预留更多在售座位。',
    en: 'The permitted capacity has room for only {subjects} more. Block more of the seats on sale first.',
  },
  TOO_FEW_SEATS: { zh: '可用座位只有 {subjects} 个。', en: 'There are only {subjects} seats to take.' },
  SEAT_TAKEN: { zh: '部分座位刚被占用，请重新选择。', en: 'Some of these seats have just been taken. Select again.' },
});
