import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  documents: { zh: '证件信息', en: 'Your documents' },
  kept: {
    zh: '订单和门票上的姓名与证件号码，在场次结束 {count} 天后清除。你保存的观赛人会一直保留，直到你删除。',
    en: 'Names and numbers are erased from orders and tickets a day after the show. Your saved attendees stay until you remove them. | Names and numbers are erased from orders and tickets {count} days after the show. Your saved attendees stay until you remove them.',
  },
  consented: {
    zh: '你最近于 {time} 同意了隐私说明（第 {version} 版）。',
    en: 'You last agreed on {time}, to version {version}.',
  },
  manageAttendees: { zh: '管理观赛人', en: 'Manage attendees' },
  myData: { zh: '我的数据', en: 'Your data' },
  myDataHint: {
    zh: '一个文件，含账号、观赛人、订单、门票和消息。其中有完整证件号码，请妥善保管。在微信中请先选择“在浏览器打开”。',
    en: 'One file with your account, attendees, orders, tickets and messages. It has full document numbers, so keep it safe. In WeChat, choose "Open in browser" first.',
  },
  download: { zh: '下载我的数据', en: 'Download my data' },
  leaving: { zh: '注销账号', en: 'Deleting your account' },
  deleteHint: {
    zh: '手机号、微信绑定、观赛人、订单上的证件信息和消息会立即删除。订单和发票作为财务凭证保留。',
    en: 'Your phone, WeChat link, attendees, the documents on your orders and your messages go at once. Orders and fapiao stay for the books.',
  },
  delete: { zh: '注销我的账号', en: 'Delete my account' },
  deleteQuestion: {
    zh: '确定注销？历史订单将无法再查看，也无法恢复。',
    en: 'Delete your account? You will not see your past orders again, and this cannot be undone.',
  },
  deleteForGood: { zh: '确认注销', en: 'Delete for good' },
  deleted: { zh: '账号已注销', en: 'Your account is deleted' },
});

defineRefusals({
  TICKETS_LIVE: {
    zh: '你持有或转赠的门票，其场次尚未结束。请在场次结束或退票后再注销。',
    en: 'You have, or have given away, a ticket for a show that has not ended. Try again after the show or a refund.',
  },
  SEATS_HELD: {
    zh: '你还有保留中的座位或待支付的订单，请先放弃或取消。',
    en: 'You are holding seats or have an unpaid order. Give them up first.',
  },
  MONEY_IN_FLIGHT: {
    zh: '你有一笔支付或退款尚未完成，请完成后再试。未付款的订单，请在其支付截止 10 分钟后再试。',
    en: 'A payment or a refund of yours has not finished. Try again when it has, or 10 minutes after the deadline of an order that you did not pay.',
  },
});
