import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  venues: { zh: '场馆', en: 'Venues' },
  venuesHint: {
    zh: '每个场馆可以有多张座位图，每个场次使用其中一张。',
    en: 'A venue has seating plans, and each show uses one of them.',
  },
  noVenues: {
    zh: '还没有场馆。先添加场馆，再导入或绘制座位图。',
    en: 'No venues yet. Add one, then import or build its seating plan.',
  },
  addVenue: { zh: '添加场馆', en: 'Add a venue' },
  editVenue: { zh: '编辑场馆', en: 'Edit the venue' },
  address: { zh: '地址', en: 'Address' },
  timeZone: { zh: '时区', en: 'Time zone' },
  timeZoneHint: {
    zh: '该场馆所有场次的时间都按此时区输入和显示。',
    en: 'Times of shows here are typed and shown in this zone.',
  },
  plan: { zh: '座位图', en: 'Seating plan' },
  noPlans: {
    zh: '还没有座位图。可以导入 pretix 文件，或用座位区块绘制。',
    en: 'No seating plans yet. Import a pretix file, or build one from blocks of rows.',
  },
  importPlan: { zh: '导入座位图', en: 'Import a plan' },
  importAgain: { zh: '重新导入', en: 'Import again' },
  buildPlan: { zh: '绘制座位图', en: 'Build a plan' },
  planName: { zh: '座位图名称', en: 'Plan name' },
  seats: { zh: '座位数', en: 'Seats' },
  seatCount: { zh: '{count} 个座位', en: '{count} seat | {count} seats' },
  tiers: { zh: '票档', en: 'Price tiers' },
  savedAt: { zh: '保存时间', en: 'Saved' },
  fileHint: {
    zh: 'pretix 座位图 JSON，最大 100 MB。确认之前不会保存。',
    en: 'A pretix seating plan in JSON, up to 100 MB. Nothing is saved until you confirm.',
  },
  import: { zh: '导入', en: 'Import' },
  noteCount: { zh: '共 {count} 处，例如 {example}', en: 'Once: {example} | {count} times, such as {example}' },
  added: { zh: '新增座位', en: 'Seats added' },
  removed: { zh: '移除座位', en: 'Seats removed' },
  moved: { zh: '位置变更', en: 'Seats moved on the map' },
  relabelled: { zh: '编号变更', en: 'Seats relabelled' },
  retiered: { zh: '票档变更', en: 'Seats in another tier' },
  marked: { zh: '标记或入口变更', en: 'Seats with another mark or gate' },
  noSeatChanges: { zh: '没有座位发生变化。', en: 'No seat changes.' },
  showsKeep: {
    zh: '保存不会改动已有场次。如需使用新座位图，请到场次页面更新。',
    en: 'Saving changes no existing show. To use the new plan for one, take it on that show’s page.',
  },
});

defineRefusals({
  UNKNOWN_TIME_ZONE: { zh: '没有这个时区。', en: 'There is no such time zone.' },
  PLAN_BROKEN: { zh: '座位图有误：{detail}', en: 'The plan has a fault: {detail}' },
  PLAN_NAME_TAKEN: { zh: '座位图中已有这个名称。', en: 'The plan already uses this name.' },
  PLAN_OUTDATED: {
    zh: '这张座位图已被其他人修改。请刷新页面后重新编辑。',
    en: 'Someone else has changed this plan. Reload the page and edit it again.',
  },
});
