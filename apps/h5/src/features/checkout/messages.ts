import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  heldFor: { zh: '座位保留中，请在倒计时结束前下单', en: 'Your seats are held while this timer runs' },
  ended: { zh: '保留时间已结束，座位已重新开售。', en: 'The hold has ended, and its seats are back on sale.' },
  chooseAgain: { zh: '重新选座', en: 'Choose seats again' },
  who: { zh: '座位与观赛人', en: 'Who is coming' },
  attendeeFor: { zh: '{place} 的观赛人', en: 'Attendee for {place}' },
  choose: { zh: '请选择观赛人', en: 'Choose an attendee' },
  missing: {
    zh: '还需为 {count} 个座位选择观赛人',
    en: '{count} seat still needs an attendee | {count} seats still need an attendee',
  },
  hasTicket: {
    zh: '此人已有本场的票或待支付订单。',
    en: 'This person already has a ticket or an unpaid order for this show.',
  },
  agree: { zh: '提交订单即表示同意', en: 'By ordering you accept the' },
  terms: { zh: '购票条款', en: 'terms of sale' },
  place: { zh: '提交订单', en: 'Place order' },
});

defineRefusals({
  DOCUMENT_TAKEN: {
    zh: '每个证件每场限购一张，请更换标出的观赛人。',
    en: 'A document gets one ticket for a show. Change the attendee that is marked.',
  },
  HOLD_ENDED: { zh: '保留时间已结束，请重新选座。', en: 'The hold has ended. Please choose seats again.' },
  HOLD_ORDERED: {
    zh: '这些座位已经下单，请在“我的订单”中查看。',
    en: 'These seats already have an order. Find it under Orders.',
  },
});
