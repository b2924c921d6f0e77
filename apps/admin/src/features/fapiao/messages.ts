import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: '发票', en: 'Fapiao' },
  subtitle: {
    zh: '导出申请，在税务系统中开具，填入发票号码后再导入。',
    en: 'Export the requests, issue them in your tax system, fill in their numbers and import the file.',
  },
  requested: { zh: '待开具', en: 'Requested' },
  issued: { zh: '已开具', en: 'Issued' },
  to_reverse: { zh: '待红冲', en: 'To reverse' },
  reversed: { zh: '已红冲', en: 'Reversed' },
  none: { zh: '这里没有发票。', en: 'There are no fapiao here.' },
  requestedAt: { zh: '申请时间', en: 'Asked on' },
  show: { zh: '场次', en: 'Show' },
  order: { zh: '订单号', en: 'Order number' },
  amount: { zh: '金额', en: 'Amount' },
  number: { zh: '发票号码', en: 'Fapiao number' },
  markReversed: { zh: '标记已红冲', en: 'Mark as reversed' },
  reversedMessage: {
    zh: '确认已在税务系统中红冲发票 {number}。',
    en: 'Confirm that {number} has been reversed in your tax system.',
  },
  import: { zh: '导入发票号码', en: 'Import numbers' },
  importHint: {
    zh: 'xlsx 或 CSV，须有“申请编号”和“发票号码”两列。号码列请设为文本格式。',
    en: 'xlsx or CSV, with the columns Request ID and Fapiao number. Format the numbers as Text.',
  },
  imported: {
    zh: '已记录 {recorded} 个号码，其中 {toReverse} 张因退款或修改需红冲；跳过 {skipped} 行。',
    en: 'Numbers recorded: {recorded}. To reverse, after a refund or correction: {toReverse}. Rows skipped: {skipped}.',
  },
  refused: {
    zh: '有 {count} 行需要修改，未导入任何内容。',
    en: '{count} row needs mending, so nothing was imported. | {count} rows need mending, so nothing was imported.',
  },
  row: { zh: '第 {row} 行：', en: 'Row {row}: ' },
  REQUEST_UNKNOWN: { zh: '找不到此申请编号。', en: 'No request has this ID.' },
  NUMBER_MANGLED: {
    zh: '表格软件丢失了号码的末几位。请将该列设为文本后重新录入。若号码确以 00000 结尾，请在这五个 0 前加一个空格。',
    en: 'A spreadsheet has lost its last digits. Format the column as Text and enter it again. If it really ends in 00000, put a space before the zeros.',
  },
  NUMBER_INVALID: {
    zh: '发票号码应为 8 位或 20 位数字（注意开头的 0）。',
    en: 'A fapiao number has 8 or 20 digits, leading zeros included.',
  },
  NUMBER_TAKEN: { zh: '此号码已属于另一申请。', en: 'Another request has this number.' },
  NUMBER_DIFFERS: { zh: '此申请已有另一个号码。', en: 'This request has a different number already.' },
});

defineRefusals({
  FAPIAO_FILE_UNREADABLE: { zh: '无法读取此文件。{detail}', en: 'The file cannot be read. {detail}' },
  NOTHING_TO_REVERSE: { zh: '此发票不在待红冲状态。', en: 'This fapiao is not waiting to be reversed.' },
});
