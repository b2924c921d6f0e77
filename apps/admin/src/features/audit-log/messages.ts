import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  log: { zh: '操作日志', en: 'Audit log' },
  hint: {
    zh: '员工的每次修改，以及每次查看完整个人信息。',
    en: 'Every change by staff, and every look at unmasked personal data.',
  },
  none: { zh: '没有符合条件的记录。', en: 'No entries match.' },
  when: { zh: '时间', en: 'When' },
  who: { zh: '操作人', en: 'Who' },
  what: { zh: '操作', en: 'What' },
  subjects: { zh: '对象', en: 'To what' },
  subjectId: { zh: '对象编号', en: 'Id of a thing' },
  from: { zh: '开始日期', en: 'From' },
  until: { zh: '结束日期', en: 'To' },
  unmaskingOnly: { zh: '只看个人信息查看记录', en: 'Looks at personal data only' },
  unmasking: { zh: '个人信息', en: 'Personal data' },
  unknown: { zh: '结果未知', en: 'Outcome unknown' },
  staff: { zh: '员工', en: 'Staff' },
  key: { zh: 'API 密钥', en: 'API key' },
  service: { zh: '命令行', en: 'Command line' },
  history: { zh: '查看它的全部记录', en: 'Show its whole history' },
  open: { zh: '打开', en: 'Open' },
  trace: { zh: '追踪号', en: 'Trace' },
});
