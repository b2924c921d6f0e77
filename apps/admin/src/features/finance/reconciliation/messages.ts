import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: '对账', en: 'Reconciliation' },
  subtitle: {
    zh: '每天 10:15（北京时间）起下载前一天的账单，并逐笔双向核对。',
    en: "From 10:15 Beijing time, yesterday's statements are downloaded and matched both ways.",
  },
  matched: { zh: '已对平', en: 'Matched' },
  differs: { zh: '{count} 处差异', en: '{count} difference | {count} differences' },
  waiting: { zh: '等待账单', en: 'No statement yet' },
  working: { zh: '核对中', en: 'Matching' },
  failed: { zh: '未能核对', en: 'Failed' },
  unread: { zh: '未对账', en: 'Not reconciled' },
  differsLegend: { zh: '有差异或失败', en: 'Differences, or failed' },
  exportDifferences: { zh: '导出差异', en: 'Export differences' },
  noChannels: { zh: '尚未配置支付渠道。', en: 'No payment channel has been set up.' },
  reconcileNow: { zh: '立即对账', en: 'Reconcile now' },
  payments: { zh: '收款', en: 'Payments' },
  countAndSum: { zh: '{sum}（{count} 笔）', en: '{sum} ({count})' },
  others: { zh: '其他业务的记录', en: "Other businesses' rows" },
  downloadedAt: { zh: '{time} 下载并核对', en: 'Downloaded and matched {time}' },
  uploadedAt: { zh: '{time} 上传并核对', en: 'Uploaded and matched {time}' },
  notReady: { zh: '渠道尚未生成账单。', en: 'The channel has not made this statement yet.' },
  downloadFailed: {
    zh: '账单没能下载，或下载的文件无法使用。也可以从商户平台下载后在下方上传。',
    en: 'The download failed or could not be used. You can also get it from the merchant console and upload it below.',
  },
  problem: { zh: '技术信息：{problem}', en: 'Technical detail: {problem}' },
  nextTry: { zh: '{time} 自动重试。', en: 'It will be tried again {time}.' },
  uploadHint: {
    zh: '上传这一天的全部交易账单：CSV、zip、gzip 或 xlsx，最大 100 MB',
    en: "Upload this day's whole trade statement: CSV, zip, gzip or xlsx, up to 100 MB",
  },
  differences: { zh: '差异', en: 'Differences' },
  nightly: { zh: '跨服务夜间核对', en: 'Nightly pass across the services' },
  nightlyHint: {
    zh: '每天 03:30 核对订单、票、座位和款项。能安全修复的会自动修复。',
    en: 'At 03:30, orders, tickets, seats and money are held against each other. What is safe is repaired.',
  },
  runNow: { zh: '立即核对', en: 'Run now' },
  neverRun: { zh: '还没有运行过。', en: 'It has not run yet.' },
  finished: { zh: '上次完成', en: 'Last finished' },
  ordersChecked: { zh: '核对订单', en: 'Orders checked' },
  repaired: { zh: '已修复或隔离', en: 'Repaired or quarantined' },
  remaining: { zh: '仍有问题', en: 'Still wrong' },
  incomplete: { zh: '发现的问题过多，核对提前结束。', en: 'It found so much that it stopped early.' },
});

defineRefusals({
  BAD_STATEMENT: { zh: '这份账单无法使用。{detail}', en: 'This statement cannot be used. {detail}' },
  RECONCILIATION_BUSY: {
    zh: '另一份账单正在核对，请稍后再试。',
    en: 'Another statement is being matched. Try again soon.',
  },
});
