import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  joinTitle: { zh: '有座位退回时，优先留给你', en: 'Be first when seats come back' },
  how: {
    zh: '退回的座位按加入顺序，留给人数合适的候补者。轮到你时我们会通知你，并限时保留座位。加入候补不收费。',
    en: 'Returned seats go to the first party on the list that they are enough for. We message you and keep them for a limited time. Joining is free.',
  },
  anyTier: { zh: '任意票档', en: 'Any tier' },
  join: { zh: '加入候补', en: 'Join the waiting list' },
  chooseSeats: { zh: '去选座', en: 'Choose seats' },
  yourPlace: { zh: '你的候补位次', en: 'Your place on the list' },
  willTell: {
    zh: '可以关闭此页面，有座位时我们会通知你。',
    en: 'You can close this page. We will message you when there are seats.',
  },
  leave: { zh: '退出候补', en: 'Leave the list' },
  leaveQuestion: { zh: '退出后再加入，将排到队尾。', en: 'If you join again, you start at the back.' },
  offerTitle: { zh: '候补成功，座位已为你保留', en: 'These seats are yours to take' },
  offerNote: {
    zh: '请在倒计时结束前下单，否则座位将转给下一位。',
    en: 'Order before the time runs out, or they pass to the next fan.',
  },
  accept: { zh: '去下单', en: 'Go to checkout' },
  pay: { zh: '去支付', en: 'Pay or cancel' },
  decline: { zh: '放弃', en: 'Decline' },
  declineQuestion: {
    zh: '座位将转给下一位，你也会退出候补。',
    en: 'The seats will pass to the next fan, and you will leave the list.',
  },
  passed: {
    zh: '上次为你保留的座位已转出，你可以重新加入候补。',
    en: 'The seats that we kept for you have passed on. You can join again.',
  },
  bought: { zh: '你已通过候补购票。', en: 'You got tickets from this list.' },
  seeTickets: { zh: '查看门票', en: 'See my tickets' },
  closed: {
    zh: '本场目前不在售票时间内，候补未开放。',
    en: 'This show is not on sale, so its waiting list is closed.',
  },
  release: { zh: '二次开售：{time}', en: 'Second release: {time}' },
  releaseNote: {
    zh: '在此之前退回的票将在该时间统一公开发售，不分配给候补。',
    en: 'Tickets returned until then go on sale to everyone at that time, and not to the waiting list.',
  },
  waiting: { zh: '你正在候补', en: 'You are on the waiting list' },
  see: { zh: '查看', en: 'See my place' },
});

defineRefusals({
  SEATS_STILL_FREE: {
    zh: '现在就有这样的座位，无需候补。',
    en: 'Such seats are on sale now, so there is no need to wait.',
  },
  ALREADY_WAITING: { zh: '你已在本场候补中。', en: 'You are already on this waiting list.' },
});
