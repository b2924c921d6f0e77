import { defineMessages, defineRefusals } from '@frontrow/web';
// For DOCUMENT_TAKEN and CAP_REACHED, which accepting shares with buying.
import '@/features/checkout/messages';
import '@/features/seats/messages';
// For the refusals of a refund.
import '@/features/refunds/messages';

const ended = {
  zh: '这次转赠已被接收、撤回或已过期。',
  en: 'This offer has been accepted or withdrawn, or has run out.',
};

export const t = defineMessages({
  transfer: { zh: '转赠', en: 'Transfer this ticket' },
  offered: { zh: '转赠中，等待接收', en: 'Transfer offered' },
  explanation: {
    zh: '对方用自己的观赛人接收后，这张票就归对方所有：你的入场码失效，也不能再申请退票。每张票只能转赠一次。',
    en: 'Once your friend accepts with an attendee of their own, the ticket is theirs: your code stops working and you can no longer refund it. A ticket is transferred only once.',
  },
  makeLink: { zh: '生成转赠链接', en: 'Make a transfer link' },
  link: { zh: '转赠链接', en: 'Transfer link' },
  linkHint: {
    zh: '{time} 前有效。最先接收的人获得门票，请只发给对方本人。',
    en: 'It works until {time}. The first to accept gets the ticket, so send it to one person.',
  },
  withdraw: { zh: '撤回转赠', en: 'Withdraw the offer' },
  acceptBy: { zh: '请在 {time} 前接收', en: 'Accept by {time}' },
  mine: {
    zh: '这是你发起的转赠。把链接发给朋友，由对方登录后接收。',
    en: 'This is your own offer. Send the link to your friend, who signs in to accept it.',
  },
  who: { zh: '谁去观赛', en: 'Who is coming' },
  choose: { zh: '选择观赛人', en: 'Choose an attendee' },
  acceptHint: {
    zh: '接收后不能再次转赠。如有退款，将退回原购票人。',
    en: 'It cannot be transferred again. Any refund goes to whoever paid for it.',
  },
  accept: { zh: '接收门票', en: 'Accept the ticket' },
  giveUp: { zh: '退票', en: 'Refund this ticket' },
  giveUpHint: {
    zh: '场次已延期。如无法到场，可在 {time} 前免费退票，票款退回原购票人。',
    en: 'The show is postponed. If you cannot come, refund it for free until {time}. The money goes to whoever paid.',
  },
  giveUpQuestion: {
    zh: '退票后这张票立即作废，票款全额退回原购票人。确定退票？',
    en: 'The ticket stops working at once, and whoever paid for it gets the money back. Refund it?',
  },
  ended,
  myTickets: { zh: '我的票夹', en: 'My tickets' },
});

defineRefusals({
  TRANSFER_ENDED: ended,
  OWN_TRANSFER: { zh: '不能接收自己发起的转赠。', en: 'You cannot accept your own offer.' },
  TRANSFER_NOT_ALLOWED: { zh: '这张票不能转赠。', en: 'This ticket cannot be transferred.' },
});
