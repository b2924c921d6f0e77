import { defineMessages, defineRefusals, type Schemas } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: '订单查询', en: 'Orders' },
  searchFor: { zh: '订单号、手机号或证件号', en: 'Order number, phone or document' },
  searchHint: {
    zh: '请输入完整号码。已过期、已取消的订单也能查到。',
    en: 'Type the whole number. Expired and cancelled orders are found too.',
  },
  find: { zh: '查找', en: 'Find' },
  noOrder: {
    zh: '没有找到订单。请核对号码；证件信息清除后，只能按订单号或手机号查找。',
    en: "No order matches. Check the number. Once a show's documents are erased, search by order number or phone.",
  },
  placedAt: { zh: '{time} 下单', en: 'Placed {time}' },
  match: { zh: '匹配', en: 'Match' },

  order: { zh: '订单', en: 'Order' },
  number: { zh: '订单号', en: 'Order number' },
  buyer: { zh: '购票人', en: 'Buyer' },
  show: { zh: '场次', en: 'Show' },
  total: { zh: '金额', en: 'Total' },
  unknownNow: { zh: '暂时无法读取', en: 'Cannot be read just now' },
  wechatOnly: { zh: '微信用户，未绑定手机号', en: 'A WeChat account with no phone' },
  noAccount: { zh: '没有账号，或账号已注销', en: 'No account, or a deleted one' },
  reveal: { zh: '查看完整信息', en: 'Reveal people' },
  hide: { zh: '隐藏完整信息', en: 'Hide people' },
  revealLogged: { zh: '本次查看已记入审计日志。', en: 'This look is recorded in the audit log.' },
  print: { zh: '打印', en: 'Print' },
  refund: { zh: '退票', en: 'Refund' },
  erased: { zh: '姓名和证件已按期清除', en: 'The name and document have been erased' },
  transferred: { zh: '已转赠', en: 'Transferred' },
  timeline: { zh: '时间线', en: 'Timeline' },
  paymentAway: {
    zh: '支付服务暂无响应，支付记录未显示。',
    en: 'The payment service is away, so payments are missing.',
  },
  ticketAway: {
    zh: '票务服务暂无响应，门票状态和检票记录未显示。',
    en: 'The ticket service is away, so tickets and scans are missing.',
  },
  notifyAway: {
    zh: '通知服务暂无响应，发送记录未显示。',
    en: 'The notification service is away, so messages are missing.',
  },

  resend: { zh: '重发门票', en: 'Resend' },
  resent: { zh: '已通知持票人', en: 'A message is on its way to the holder' },
  linkOrPrint: { zh: '获取链接或打印', en: 'Get a link or print' },
  move: { zh: '调整座位', en: 'Move seat' },
  moveHint: {
    zh: '{place} 将被释放。票价不变，原入场码、分享链接和纸质票随即失效。',
    en: '{place} is given up. The price stays the same, and the old code, link and printout stop working.',
  },
  newSeat: { zh: '新座位', en: 'New seat' },
  chooseSeat: { zh: '选择空座', en: 'Choose a free seat' },
  noFreeSeat: {
    zh: '没有空座。可请运营先释放预留座位。',
    en: 'No seat is free. An operator can release a blocked one.',
  },
  moveNow: { zh: '确认调整', en: 'Move' },
  moveDone: { zh: '座位已调整，新票已生成', en: 'Moved, with a new ticket' },
  correct: { zh: '更正观赛人', en: 'Correct attendee' },
  correctHint: {
    zh: '用于更正填错的姓名或证件。原入场码、分享链接和纸质票随即失效。',
    en: 'For a mistyped name or document. The old code, link and printout stop working.',
  },
  name: { zh: '姓名（与证件一致）', en: 'Name, as on the document' },
  documentType: { zh: '证件类型', en: 'Document type' },
  documentNumber: { zh: '证件号码', en: 'Document number' },
  agreed: { zh: '本人已同意保存此证件信息', en: 'They agree to this document being kept' },
  correctDone: { zh: '已更正，新票已生成', en: 'Corrected, with a new ticket' },
  misuse: { zh: '证件被冒用', en: 'Misused document' },
  misuseMessage: {
    zh: '请先核实来访者确为证件本人，并在备注中写明核实方式。此票将作废并全额退款，购票人会收到通知。无法撤销。',
    en: "First check that the person asking is the document's owner, and note how. The ticket is voided and refunded in full, and its buyer is told. This cannot be undone.",
  },
  voidAndRefund: { zh: '作废并退款', en: 'Void and refund' },
  reclaimed: { zh: '证件已可重新购票', en: 'The document is free again' },
  reclaimedNext: {
    zh: '本人现在可以自行购票，也可由运营在场次页面发放赠票。',
    en: "Its owner can buy a ticket now, or an operator can give them one from the show's page.",
  },
});

export const orderText = defineMessages<Schemas['Order']['status'] | 'comp' | 'outside'>({
  pending: { zh: '待支付', en: 'Awaiting payment' },
  paid: { zh: '出票中', en: 'Issuing' },
  issued: { zh: '已出票', en: 'Issued' },
  unfulfilled: { zh: '未能出票', en: 'Not issued' },
  refunded: { zh: '已退票', en: 'Refunded' },
  expired: { zh: '已过期', en: 'Expired' },
  cancelled: { zh: '已取消', en: 'Cancelled' },
  comp: { zh: '赠票', en: 'Comp' },
  outside: { zh: '外部销售', en: 'Outside sale' },
});

export const ticketText = defineMessages<Schemas['Ticket']['status']>({
  valid: { zh: '有效', en: 'Valid' },
  inside: { zh: '已入场', en: 'Inside' },
  exited: { zh: '已离场', en: 'Checked out' },
  void: { zh: '已作废', en: 'Void' },
});

export const momentText = defineMessages<Schemas['Moment']['kind']>({
  placed: { zh: '下单', en: 'Order placed' },
  expired: { zh: '订单过期', en: 'Order expired' },
  payment_started: { zh: '发起支付', en: 'Payment started' },
  captured: { zh: '支付成功', en: 'Paid' },
  refund_requested: { zh: '发起退款', en: 'Refund requested' },
  refund_delayed: { zh: '退款受阻', en: 'Refund held up' },
  refunded: { zh: '退款成功', en: 'Refund made' },
  issued: { zh: '出票', en: 'Ticket issued' },
  moved: { zh: '调整座位', en: 'Seat moved' },
  corrected: { zh: '更正观赛人', en: 'Attendee corrected' },
  transferred: { zh: '转赠', en: 'Ticket transferred' },
  voided: { zh: '门票作废', en: 'Ticket voided' },
  scanned: { zh: '检票', en: 'Scanned' },
  told: { zh: '通知购票人', en: 'Message to the buyer' },
});

export const reasonText = defineMessages<Schemas['RefundRequestView']['reason']>({
  duplicate_payment: { zh: '重复支付', en: 'Paid twice' },
  not_issued: { zh: '未能出票', en: 'Not issued' },
  fan: { zh: '购票人申请', en: 'By the buyer' },
  staff: { zh: '员工操作', en: 'By staff' },
  show_cancelled: { zh: '场次取消', en: 'Show cancelled' },
});

defineRefusals({
  SEAT_TAKEN: { zh: '该座位已被占用，请另选。', en: 'That seat has been taken. Choose another.' },
  DOCUMENT_TAKEN: { zh: '该证件已有本场门票。', en: 'That document already has a ticket for this show.' },
  SHOW_IS_OVER: { zh: '场次已结束或已取消。', en: 'This show has ended or is cancelled.' },
  NAME_FORMAT: { zh: '姓名不能包含数字或符号。', en: 'A name has no digits or symbols.' },
  DOCUMENT_FORMAT: { zh: '号码格式与证件类型不符。', en: 'That number does not fit this type of document.' },
  DOCUMENT_CHECKSUM: { zh: '证件号码有一位输错了。', en: 'A character of the document number is mistyped.' },
  DOCUMENT_BIRTH_DATE: { zh: '证件号码中的出生日期有误。', en: 'The birth date in the number is not a real one.' },
});
