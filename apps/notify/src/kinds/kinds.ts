import type { Words } from '@frontrow/contracts';
import type { Way } from '@frontrow/contracts/notify';

export interface NoticeKind {
  title: Words;
  /** What the provider approves. `{name}` is a parameter, and `{site}` the site's address, which is fixed text. */
  text: Words;
  /** The inbox's text, where it says more than a template can. */
  inboxText?: Words;
  /** A path on the fan site. */
  link?: string;
  /** Besides the inbox: the first of these that can reach the fan. */
  ways: readonly Way[];
}

const anyWay = ['wechat', 'sms'] as const;

/** Everything that fans are told. A new kind is one entry here, and a handler that calls `Notices.tell`. */
export const noticeKinds = {
  sign_in_code: {
    title: { zh: '登录验证码', en: 'Sign-in code' },
    text: {
      zh: '你的验证码是{code}，5分钟内有效，请勿告诉他人。',
      en: 'Your code is {code}. It lasts 5 minutes. Do not share it.',
    },
    ways: ['sms'],
  },
  tickets_issued: {
    title: { zh: '出票成功', en: 'Your tickets are ready' },
    text: {
      zh: '你的「{show}」门票已出票，共{count}张，{time}开始入场。请在票夹中查看。',
      en: 'Your tickets for {show} are in your wallet ({count} in all). Doors open {time}.',
    },
    link: '/orders/{orderId}',
    ways: anyWay,
  },
  guest_ticket: {
    title: { zh: '嘉宾门票', en: "A guest's ticket" },
    text: {
      zh: '你有一张「{show}」门票，{time}开始入场，请携带本人证件。查看门票：{site}/shared/{head}{tail}',
      en: 'You have a ticket for {show}. Doors open {time}; bring your ID. Your ticket: {site}/shared/{head}{tail}',
    },
    ways: ['sms'],
  },
  not_issued: {
    title: { zh: '未能出票，正在退款', en: 'We could not issue your tickets' },
    text: {
      zh: '很抱歉，你的「{show}」订单未能出票，{amount}元将原路退回。',
      en: 'Sorry, we could not issue your tickets for {show}. CNY {amount} is going back the way you paid.',
    },
    link: '/orders/{orderId}',
    ways: anyWay,
  },
  duplicate_payment: {
    title: { zh: '重复支付，正在退款', en: 'You paid twice' },
    text: {
      zh: '你的「{show}」订单重复支付，多付的{amount}元将原路退回，订单不受影响。',
      en: 'Your order for {show} was paid twice. The extra CNY {amount} is going back the way you paid.',
    },
    link: '/orders/{orderId}',
    ways: anyWay,
  },
  refund_made: {
    title: { zh: '退款成功', en: 'Refund made' },
    text: {
      zh: '你的「{show}」订单已退款{amount}元，到账时间以支付渠道为准。',
      en: 'We have refunded CNY {amount} for {show}. Your bank may take a few days to show it.',
    },
    link: '/orders/{orderId}',
    ways: anyWay,
  },
  ticket_resent: {
    title: { zh: '你的门票', en: 'Your ticket' },
    text: {
      zh: '你的「{show}」门票在票夹中，请登录 {site}/tickets 查看。',
      en: 'Your ticket for {show} is in your wallet. Sign in at {site}/tickets',
    },
    link: '/tickets',
    ways: anyWay,
  },
  ticket_moved: {
    title: { zh: '座位已调整', en: 'Your seat has changed' },
    text: {
      zh: '你的「{show}」门票已调整座位，原入场码失效。请在票夹中查看新票。',
      en: 'A ticket of yours for {show} has a new seat. Its old code no longer works: the new one is in your wallet.',
    },
    link: '/tickets',
    ways: anyWay,
  },
  ticket_corrected: {
    title: { zh: '观赛人已更正', en: 'Attendee corrected' },
    text: {
      zh: '你的「{show}」门票已更正观赛人，原入场码失效。请在票夹中查看新票。',
      en: 'The attendee on a ticket of yours for {show} is corrected. Its old code no longer works: the new one is in your wallet.',
    },
    link: '/tickets',
    ways: anyWay,
  },
  ticket_given: {
    title: { zh: '转赠成功', en: 'Your ticket was accepted' },
    text: {
      zh: '你转赠的「{show}」门票已被接收，你的入场码已失效。',
      en: 'The ticket that you offered for {show} has been accepted. Your code for it no longer works.',
    },
    link: '/orders/{orderId}',
    ways: anyWay,
  },
  ticket_received: {
    title: { zh: '已收到门票', en: 'You have a new ticket' },
    text: {
      zh: '你已接收一张「{show}」门票，请在票夹中查看。',
      en: 'The ticket that you accepted for {show} is in your wallet.',
    },
    link: '/tickets',
    ways: anyWay,
  },
  ticket_withdrawn: {
    title: { zh: '门票已作废', en: 'A ticket is void' },
    text: {
      zh: '你接收的「{show}」门票已由主办方作废，票款退回原购票人。',
      en: 'The organiser has voided the ticket that you accepted for {show}. Any refund goes to its buyer.',
    },
    link: '/tickets',
    ways: anyWay,
  },
  document_reclaimed: {
    title: { zh: '门票因证件问题作废', en: 'A ticket was voided over its document' },
    text: {
      zh: '你的「{show}」订单中有一张票使用了未经本人同意的证件，已作废并全额退款。',
      en: 'A ticket on your order for {show} used a document without the consent of its owner. It is void, and refunded in full.',
    },
    link: '/orders/{orderId}',
    ways: anyWay,
  },
  line_up_changed: {
    title: { zh: '对阵更新', en: 'Line-up news' },
    text: {
      zh: '「{show}」对阵已更新：{teams}。你的门票仍然有效。',
      en: 'The line-up for {show} is now {teams}. Your tickets stay valid.',
    },
    link: '/shows/{showId}',
    ways: anyWay,
  },
  show_moved: {
    title: { zh: '时间调整', en: 'The time has changed' },
    text: {
      zh: '「{show}」时间有调整：{time}开始入场，{start}开赛。你的门票仍然有效。',
      en: '{show} has new times: doors open {time} and play starts {start}. Your tickets stay valid.',
    },
    link: '/shows/{showId}',
    ways: anyWay,
  },
  show_postponed: {
    title: { zh: '场次延期', en: 'Show postponed' },
    text: {
      zh: '「{show}」延期至{time}入场，门票仍然有效。如无法到场，可在{until}前免费退票。',
      en: '{show} is postponed: doors open {time}. Your tickets stay valid, or refund them for free until {until}.',
    },
    link: '/orders',
    ways: anyWay,
  },
  show_cancelled: {
    title: { zh: '场次取消', en: 'Show cancelled' },
    text: {
      zh: '很抱歉，原定{time}的「{show}」已取消。在本站支付的票款将原路退回。',
      en: 'Sorry, {show} on {time} is cancelled. What you paid on our site goes back the way you paid.',
    },
    link: '/orders',
    ways: anyWay,
  },
  show_reminder: {
    title: { zh: '观赛提醒', en: 'Your show is coming up' },
    text: {
      zh: '「{show}」将于{time}在{venue}开始入场，请携带购票证件。',
      en: 'Doors for {show} open {time} at {venue}. Bring the ID named on your ticket.',
    },
    link: '/tickets',
    ways: anyWay,
  },
  seats_offered: {
    title: { zh: '候补成功，请尽快下单', en: 'Seats are waiting for you' },
    text: {
      zh: '你候补的「{show}」已为你保留{count}个座位，请在{time}前下单，逾期将转给下一位。',
      en: 'Your wait for {show} is over: we are keeping your seats ({count} in all). Order by {time}, or they pass to the next fan.',
    },
    link: '/shows/{showId}/waiting-list',
    ways: anyWay,
  },
  sale_reminder: {
    title: { zh: '即将开售', en: 'The sale opens soon' },
    text: {
      zh: '你预约的「{show}」将于{time}开售，请提前登录并添加观赛人。',
      en: 'Tickets for {show} go on sale {time}. Sign in and add your attendees now.',
    },
    link: '/shows/{showId}',
    ways: anyWay,
  },
  // Followers are many and games are frequent, so these two never spend the SMS budget.
  match_started: {
    title: { zh: '比赛开始', en: 'The match has begun' },
    text: { zh: '你关注的比赛已开始：{teams}。', en: '{teams} has begun.' },
    link: '/live/{matchId}',
    ways: ['wechat'],
  },
  game_won: {
    title: { zh: '你的战队赢下一局', en: 'Your team won a game' },
    text: {
      zh: '{team}赢下第{game}局。{teams}，大比分{score}。',
      en: '{team} won game {game}. {teams} stands at {score}.',
    },
    link: '/live/{matchId}',
    ways: ['wechat'],
  },
  organiser_message: {
    title: { zh: '主办方通知', en: 'From the organiser' },
    text: {
      zh: '主办方发布了关于「{show}」的通知，请前往 {site}/inbox 查看。',
      en: 'The organiser has a message about {show}. Read it at {site}/inbox',
    },
    inboxText: { zh: '「{show}」\n{message}', en: '{show}\n{message}' },
    ways: anyWay,
  },
} as const satisfies Record<string, NoticeKind>;

export type KindName = keyof typeof noticeKinds;
