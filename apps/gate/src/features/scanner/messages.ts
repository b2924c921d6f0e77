import type { Verdict } from '@frontrow/ticket-code';
import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  shows: { zh: '返回场次列表', en: 'All shows' },
  loading: { zh: '正在载入场次…', en: 'Loading the show…' },
  online: { zh: '在线', en: 'Online' },
  offline: { zh: '离线', en: 'Offline' },
  downloading: { zh: '正在下载票据：{count} 张', en: 'Downloading: {count} so far' },
  ready: { zh: '票据已下载，可离线检票', en: 'Tickets downloaded, ready offline' },
  asOf: { zh: '数据截至 {time}', en: 'Tickets as of {time}' },
  unsent: { zh: '{count} 条待上传', en: '{count} to send' },
  gate: { zh: '本机所在入口', en: 'This gate' },
  anyGate: { zh: '不限入口', en: 'Any gate' },
  in: { zh: '入场', en: 'Entry' },
  out: { zh: '离场', en: 'Exit' },
  showCode: { zh: '对准门票二维码，或使用扫码枪', en: 'Point at the ticket, or use a hand scanner' },
  showDocument: { zh: '输入证件号码，或使用读卡器', en: 'Type the document number, or use a reader' },
  showBoth: { zh: '先扫门票，再核验证件', en: 'Scan the ticket, then check the document' },
  awaitingDocument: { zh: '门票已扫，请核验证件', en: 'Ticket read. Now the document' },
  awaitingCode: { zh: '证件已录入，请扫门票', en: 'Document read. Now the ticket' },
  startOver: { zh: '重新开始', en: 'Start over' },
  documentNumber: { zh: '证件号码', en: 'Document number' },
  lookUp: { zh: '没有二维码？输入证件号码', en: 'No code? Document number' },
  last: { zh: '上一位：{verdict}', en: 'Last: {verdict}' },
  check: { zh: '核验', en: 'Check' },
  noCamera: {
    zh: '无法使用相机。请允许相机权限并通过 https 打开本页，或改用扫码枪。',
    en: 'The camera is not available. Allow it and open this page over https, or use a hand scanner.',
  },
  retryCamera: { zh: '重试相机', en: 'Try the camera again' },
  lastPassed: { zh: '{time} 已通过', en: 'Passed at {time}' },
  lastPassedAt: { zh: '{time} 已通过 {gate}', en: 'Passed {gate} at {time}' },
  goTo: { zh: '请前往 {gate}', en: 'Go to {gate}' },
  judgedOffline: { zh: '离线判定，联网后上传', en: 'Judged offline. It will be sent later' },
  next: { zh: '下一位', en: 'Next' },
  continue: { zh: '继续', en: 'Continue' },
  override: { zh: '主管放行', en: 'Admit anyway' },
  undo: { zh: '撤销上次通行', en: 'Undo last passage' },
  reason: { zh: '原因（将被记录）', en: 'Reason, for the record' },
});

export const advice: Partial<Record<Verdict, { zh: string; en: string }>> = {
  void: {
    zh: '已退票、换票或场次已取消。请前往服务台。',
    en: 'Refunded, replaced or cancelled. Send them to the help desk.',
  },
  link_revoked: { zh: '请向购票人索取新链接。', en: 'They need a new link from the buyer.' },
  stale_code: { zh: '请观众打开门票页面，出示动态二维码。', en: 'Ask them to open the ticket itself.' },
  invalid: { zh: '请观众出示票夹中的入场二维码。', en: 'Ask for the entry code in their wallet.' },
  no_ticket: { zh: '请核对号码，或请观众前往服务台。', en: 'Check the number, or send them to the help desk.' },
  needs_code: {
    zh: '此证件有票。请扫二维码，无法出示时请主管放行。',
    en: 'This document has a ticket. Scan its code, or call a supervisor.',
  },
  wrong_show: { zh: '请观众查看是否有本场的门票。', en: 'Ask whether they have another ticket for today.' },
  needs_network: {
    zh: '本机还没有这张票，请到有网络的入口核验。',
    en: 'This device has not heard of it. Try a gate that is online.',
  },
};

defineRefusals({
  SHOW_IS_OVER: {
    zh: '本场已结束，本机的票据数据已清除。',
    en: 'This show is over, and its tickets are off this device.',
  },
});
