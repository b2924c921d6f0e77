import { defineMessages, defineRefusals } from '@frontrow/web';
import '@/features/seats/messages';

export const t = defineMessages({
  presales: { zh: '优先购', en: 'Presales' },
  forLevel: { zh: '{level}及以上', en: '{level} members and above' },
  forLevelOrCode: { zh: '{level}及以上，或凭预售码', en: '{level} members and above, or with a code' },
  forCode: { zh: '凭预售码购票', en: 'With a presale code' },
  enter: { zh: '进入优先购', en: 'Enter presale' },
  prepare: { zh: '查看资格', en: 'Get ready' },
  eligible: { zh: '你已获得资格', en: 'You qualify' },
  notEligible: { zh: '暂无资格', en: 'Not unlocked' },
  code: { zh: '预售码', en: 'Presale code' },
  useCode: { zh: '使用预售码', en: 'Use code' },
  over: { zh: '这一轮售票已结束。', en: 'This part of the sale is over.' },
  backToShow: { zh: '返回场次', en: 'Back to the show' },
  opensAt: { zh: '{time} 开售', en: 'Opens {time}' },
  chooseSeats: { zh: '选座购票', en: 'Choose seats' },

  attendees: { zh: '先填好观赛人', en: 'First, who is coming?' },
  attendeesWhy: {
    zh: '每张票都须实名。排队前至少添加一位观赛人，轮到你时就不用再填。',
    en: 'Every ticket is named. Add at least one attendee before you queue, so there is nothing to type at your turn.',
  },
  join: { zh: '开始排队', en: 'Join the queue' },
  joinAgain: { zh: '重新排队', en: 'Queue again' },
  inRoom: { zh: '你已进入等候室', en: 'You are in the waiting room' },
  waitingWith: {
    zh: '目前共 {count} 人。开售时将随机排定顺序。',
    en: '{count} here so far. Places are drawn when the sale opens.',
  },
  placeComing: { zh: '已经开售，正在获取你的排队号…', en: 'The sale is open. Your place is on its way…' },
  yourPlace: { zh: '你的排队号', en: 'Your place' },
  ahead: { zh: '前面还有', en: 'Ahead of you' },
  estimate: { zh: '预计等待', en: 'Estimated wait' },
  underAMinute: { zh: '不到 1 分钟', en: 'Under a minute' },
  minutes: { zh: '约 {count} 分钟', en: 'About {count} min' },
  overAnHour: { zh: '1 小时以上', en: 'Over an hour' },
  notMoving: { zh: '暂未放行', en: 'Not moving yet' },
  progress: { zh: '排队进度', en: 'Progress of the queue' },
  placeIsSafe: {
    zh: '排队号跟随你的账号：刷新、锁屏或换设备都不会丢失。轮到你时，购票时间从你回到本页才开始计算。',
    en: 'Your place belongs to your account. You can reload, lock your phone or change device: your time to buy starts only when you are back on this page.',
  },
  yourTurn: { zh: '轮到你了', en: 'It is your turn' },
  timeToBuy: { zh: '剩余购票时间', en: 'Time left to choose seats' },
  turnOver: {
    zh: '你的购票时间已结束。可以从队尾重新排队。',
    en: 'Your turn is over. You can join again at the back.',
  },
  held: {
    zh: '余票都在他人订单中。未支付的座位放出后，队伍会继续前进。',
    en: 'Every seat left is held by another fan. The queue moves again if some go unpaid.',
  },
  sold: {
    zh: '门票已售罄。如有退票，你的排队号仍然有效。',
    en: 'Sold out. You keep your place in case seats come back.',
  },
  paused: { zh: '售票已暂停，你的排队号不受影响。', en: 'The sale is paused. You keep your place.' },
  stale: { zh: '网络不稳，正在重连', en: 'Reconnecting' },

  fair: { zh: '拼手速没有用', en: 'Being fast does not help' },
  fairHow: {
    zh: '开售前进入等候室的所有人，会在开售时随机排序，早来一天和早来一秒机会相同。开售后才来的，按先后排在他们后面。每个账号只有一个号。',
    en: 'Everyone who joins before the opening is shuffled, so a second early is as good as a day early. Those who come later queue behind them in order. An account has one place.',
  },
  order: { zh: '排队顺序', en: 'Who goes first' },
  orderHow: {
    zh: '开售前进入等候室的人已随机排序，此后来的按先后排在他们后面。每个账号只有一个号。',
    en: 'Those who joined before the opening were shuffled. Everyone since queues behind them in order. An account has one place.',
  },
  check: { zh: '核验随机排序', en: 'Check the shuffle' },
  checkHow: {
    zh: '顺序由一个随机种子决定。开售前公布它的 SHA-256 指纹，开售后公布种子本身，因此事后无法更换。',
    en: 'A random seed decides the order. Its SHA-256 hash is shown before the opening and the seed itself after, so it cannot be swapped unnoticed.',
  },
  seedHash: { zh: '种子指纹', en: 'Hash of the seed' },
  seed: { zh: '种子', en: 'Seed' },
  seedLater: { zh: '开售时公布', en: 'Shown at the opening' },
  shuffled: { zh: '参与随机排序的人数', en: 'Fans shuffled' },
  arrival: { zh: '你的到达序号', en: 'Your arrival number' },
});

defineRefusals({
  PRESALE_CODE_WRONG: {
    zh: '预售码不正确，请核对后重试。',
    en: 'That is not a code for this presale. Check it and try again.',
  },
  PRESALE_CODE_USED: { zh: '这个预售码已被用完。', en: 'This code has been used up.' },
  NO_WAITING_ROOM: {
    zh: '本场已无需排队，请返回场次页购票。',
    en: 'There is no longer a queue. Go back to the show to buy.',
  },
});
