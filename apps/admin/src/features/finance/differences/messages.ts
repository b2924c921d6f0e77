import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: '差异', en: 'Differences' },
  subtitle: {
    zh: '账单核对和夜间核对发现的问题。时间均为北京时间。',
    en: 'What reconciliation has found. Times are Beijing time.',
  },
  open: { zh: '待处理', en: 'Open' },
  resolved: { zh: '已处理', en: 'Resolved' },
  cleared: { zh: '已自动消除', en: 'Cleared' },
  none: { zh: '没有差异。', en: 'No differences.' },
  payment: { zh: '商户订单号', en: 'Payment number' },
  refund: { zh: '商户退款单号', en: 'Refund number' },
  ours: { zh: '我方记录', en: 'Our record' },
  theirs: { zh: '账单', en: 'Statement' },
  theirRow: { zh: '账单第 {row} 行', en: 'Statement, row {row}' },
  firstRow: { zh: '第 {row} 行已经列出过。', en: 'Row {row} already lists it.' },
  absent: { zh: '没有记录', en: 'Nothing' },
  neverMoved: { zh: '未见到账', en: 'Never seen to be paid' },
  transaction: { zh: '渠道交易号', en: "Channel's number" },
  seat: { zh: '座位', en: 'Seat' },
  records: { zh: '技术人员可用的记录编号', en: 'Record ids, for an engineer' },
  resent: { zh: '已重新发送相关事件。', en: 'Its event was sent again.' },
  quarantined: { zh: '该座位已被隔离。', en: 'The seat was quarantined.' },
  resolve: { zh: '处理', en: 'Resolve' },
  resolveMessage: {
    zh: '请写明原因和处理方式。这不会移动款项，也不会改动账簿，且不能撤销。',
    en: 'Say what it was and what was done. This moves no money, changes no entry and cannot be undone.',
  },
  resolvedBy: { zh: '{name} 于 {time} 处理', en: 'Resolved by {name}, {time}' },
  clearedAt: { zh: '{time} 再次核对时已不存在', en: 'No longer found by the run of {time}' },
  quarantinedSeats: { zh: '已隔离的座位', en: 'Quarantined seats' },
  since: { zh: '{time} 起停售', en: 'Off sale since {time}' },
  release: { zh: '解除隔离', en: 'Release' },
  releaseMessage: {
    zh: '座位将归还给它唯一有效的票或锁座；如果没有，则重新开售。',
    en: 'The seat goes to its one live ticket or hold. If it has none, it goes back on sale.',
  },
});

defineRefusals({
  SEAT_STILL_CONTESTED: {
    zh: '这个座位仍有多个归属。请先为其中一位换座或退票，或等待锁座到期。',
    en: 'This seat still has more than one owner. Move or refund one, or wait for the hold to end.',
  },
});
