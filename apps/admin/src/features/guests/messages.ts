import { defineMessages, defineRefusals, type Words } from '@frontrow/web';

export const t = defineMessages({
  import: { zh: '导入名单', en: 'Import a guest list' },
  add: { zh: '添加嘉宾', en: 'Add a guest' },
  issue: { zh: '出票', en: 'Issue tickets' },
  issueOne: { zh: '出票', en: 'Issue ticket' },
  issued: { zh: '已出票 {count} 张', en: '{count} ticket issued | {count} tickets issued' },
  hadOne: { zh: '这位嘉宾已有门票，没有重复出票', en: 'This guest already has a ticket, so no other was issued' },
  none: { zh: '这里还没有嘉宾票。', en: 'No guest has a ticket here.' },
  blockFirst: {
    zh: '嘉宾票从预留座位中发放，请先预留座位。',
    en: 'Guests sit in allotments, so block some seats first.',
  },
  toAllotments: { zh: '去预留座位', en: 'Block seats' },
  allotment: { zh: '预留', en: 'Allotment' },
  everyAllotment: { zh: '全部预留', en: 'All allotments' },
  left: { zh: '{name}（剩余 {count}）', en: '{name} ({count} left)' },
  findDocument: { zh: '按证件号码查找', en: 'Find by document' },
  source: { zh: '类型', en: 'Kind' },
  comp: { zh: '赠票', en: 'Comp' },
  outside: { zh: '渠道售出', en: 'Sold by a partner' },
  sms: { zh: '短信发送门票链接', en: 'Send links by SMS' },
  noSms: { zh: '不发送', en: 'Do not send' },
  zh: { zh: '中文短信', en: 'In Chinese' },
  en: { zh: '英文短信', en: 'In English' },
  fileHint: {
    zh: 'xlsx 或 CSV。必填：姓名、证件号码。选填：证件类型、手机号、区域、排、座位号、票档、备注。',
    en: 'xlsx or CSV, with Name and Document number. Optional: Document type, Phone, Section, Row, Seat, Tier, Note.',
  },
  summary: {
    zh: '将出票 {added} 张（{withPhone} 人有手机号）；{known} 人已有门票。',
    en: 'New tickets: {added} ({withPhone} with a phone). Guests who already have one: {known}.',
  },
  errors: {
    zh: '有 {count} 处错误。全部改正后才能出票，请修改文件后重新选择。',
    en: '{count} error. Mend it and choose the file again. | {count} errors. Mend them and choose the file again.',
  },
  andMore: { zh: '另有 {count} 行未显示', en: 'And {count} more' },
  rowNumber: { zh: '第 {row} 行', en: 'Row {row}' },
  name: { zh: '姓名', en: 'Name' },
  documentType: { zh: '证件类型', en: 'Document type' },
  documentNumber: { zh: '证件号码', en: 'Document number' },
  phone: { zh: '手机号', en: 'Phone' },
  section: { zh: '区域', en: 'Section' },
  seatRow: { zh: '排', en: 'Row' },
  seat: { zh: '座位', en: 'Seat' },
  seatHint: { zh: '座位留空，则分配该预留中的下一个座位。', en: "Leave the seat empty for the allotment's next one." },
  guest: { zh: '嘉宾', en: 'Guest' },
  entered: { zh: '已入场', en: 'Has entered' },
  shared: { zh: '链接有效', en: 'Link is live' },
  actions: { zh: '操作', en: 'Actions' },
  copyLink: { zh: '获取链接', en: 'Get the link' },
  linkAbout: {
    zh: '打开此链接即可出示门票，请只发给本人。',
    en: 'Whoever opens it can show the ticket. Send it only to the guest.',
  },
  sendZh: { zh: '发送中文短信', en: 'Send an SMS in Chinese' },
  sendEn: { zh: '发送英文短信', en: 'Send an SMS in English' },
  sent: { zh: '短信已加入发送队列', en: 'The SMS is queued' },
  revoke: { zh: '撤销链接', en: 'Revoke the link' },
  revoked: { zh: '链接已失效', en: 'The link no longer works' },
  print: { zh: '打印', en: 'Print' },
  printListed: { zh: '打印 {count} 张', en: 'Print {count}' },
  withdraw: { zh: '收回门票', en: 'Withdraw the ticket' },
  withdrawMessage: {
    zh: '{name} 的门票、链接和纸质票都会作废，座位回到预留。',
    en: 'The ticket of {name} stops working, by link and on paper. Its seat returns to its allotment.',
  },
});

/** In English, the server's own message is the more exact. */
const faultsInChinese: Record<string, string> = {
  NAME_MISSING: '缺少姓名。',
  NAME_FORMAT: '姓名格式有误。',
  DOCUMENT_MISSING: '缺少证件号码。',
  DOCUMENT_TYPE: '无法识别证件类型。',
  DOCUMENT_FORMAT: '证件号码格式有误。',
  DOCUMENT_CHECKSUM: '证件号码有一位输错了。',
  DOCUMENT_BIRTH_DATE: '证件号码中的出生日期有误。',
  DOCUMENT_MANGLED: '证件号码被表格软件当成数字，丢失了末尾几位。请把该列设为文本后重新输入。',
  DOCUMENT_REPEATED: '证件号码与前面的行重复。',
  DOCUMENT_TAKEN: '该证件已在网站购买本场门票。',
  PHONE_FORMAT: '手机号有误。',
  PHONE_MANGLED: '手机号被表格软件改成了科学计数法。请把该列设为文本后重新输入。',
  TEXT_TOO_LONG: '有单元格超过 200 个字符。',
  ALLOTMENT_FULL: '预留座位不够了。',
  NO_SUCH_SEAT: '该预留的剩余座位中，没有符合此区域、排、座位号和票档的。',
  TIER_UNPRICED: '该座位的票档还没有定价。',
};

export function faultWords(code: string, message: string): Words {
  return { zh: faultsInChinese[code] ?? message, en: message };
}

defineRefusals({
  GUEST_LIST_UNREADABLE: { zh: '{detail}', en: '{detail}' },
  GUEST_LIST_HAS_ERRORS: { zh: '名单或座位已有变化，没有出票。请重新选择文件。', en: 'Nothing was issued. {detail}' },
  ...Object.fromEntries(Object.keys(faultsInChinese).map((code) => [code, faultWords(code, '{detail}')])),
  TICKET_USED: { zh: '这张门票已经检票入场。', en: 'This ticket has been scanned at the gate.' },
});
