import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  map: {
    zh: '座位图。使用键盘或读屏时，请切换到列表。',
    en: 'Seat map. With a keyboard or screen reader, switch to the list.',
  },
  asList: { zh: '列表选座', en: 'List' },
  asMap: { zh: '座位图', en: 'Map' },
  zoomIn: { zh: '放大', en: 'Zoom in' },
  zoomOut: { zh: '缩小', en: 'Zoom out' },
  showAll: { zh: '查看全场', en: 'Show the whole venue' },
  section: { zh: '区域', en: 'Section' },
  row: { zh: '排', en: 'Row' },
  seats: { zh: '座位', en: 'Seats' },
  chooseArea: { zh: '选择此区域', en: 'Choose this area' },
  soldOut: { zh: '已售罄', en: 'Sold out' },
  left: { zh: '余 {count}', en: '{count} left' },
  from: { zh: '{price} 起', en: 'from {price}' },
  wheelchair: { zh: '轮椅位', en: 'Wheelchair place' },
  companion: { zh: '陪同位', en: 'Companion seat' },
  restrictedView: { zh: '视线受限', en: 'Restricted view' },
  unnumbered: { zh: '不对号入座', en: 'Unnumbered' },
  hint: {
    zh: '点击区域放大，再点击座位。最多可选 {count} 个。',
    en: 'Tap a section to zoom in, then a seat. You can choose up to {count}.',
  },
  noneFree: {
    zh: '暂时没有可选的座位。有座位退回时，候补的观众优先。',
    en: 'No seat is free just now. Those that come back go to the waiting list first.',
  },
  wait: { zh: '加入候补', en: 'Join the waiting list' },
  full: { zh: '本场每个账号限购 {count} 张', en: 'An account can buy up to {count} for this show' },
  finishFirst: { zh: '请先完成或放弃已保留的座位', en: 'Finish or give up the seats you hold first' },
  noSale: { zh: '本场尚未开售。', en: 'This show is not on sale yet.' },
  chosen: { zh: '已选座位', en: 'Your selection' },
  remove: { zh: '移除 {place}', en: 'Remove {place}' },
  fewer: { zh: '{place} 减少一张', en: 'One fewer in {place}' },
  oneMore: { zh: '{place} 增加一张', en: 'One more in {place}' },
  lost: { zh: '{places} 刚被别人选走了。', en: 'Someone else just took {places}.' },
  stranded: {
    zh: '{places} 会被单独留下，结伴的观众将无法选它。请一并选上，或挪动一个位置。',
    en: 'This would leave {places} by itself, of no use to fans who come together. Take it too, or move along by one.',
  },
  restKept: { zh: '其余座位仍在你的选择中。', en: 'The rest of your selection is kept.' },
  stale: { zh: '正在重连', en: 'Reconnecting' },
  hold: { zh: '确认选座', en: 'Continue' },
});

defineRefusals({
  SEAT_TAKEN: { zh: '座位刚被别人选走了，请重试。', en: 'Someone else just took a seat. Try again.' },
  SEAT_STRANDED: {
    zh: '这样会留下单个空位，请挪动一个位置。',
    en: 'That would leave a single seat by itself. Move along by one.',
  },
  AREA_FULL: { zh: '{subjects} 的余票不足，请减少张数。', en: '{subjects} does not have that many places left.' },
  CAP_REACHED: {
    zh: '加上已购买的票，已超过本场的限购张数。',
    en: 'With the tickets you already have, that is over the limit for this show.',
  },
  NOT_ON_SALE: { zh: '本场目前不在售票时间内。', en: 'This show is not on sale now.' },
  SALE_PAUSED: { zh: '售票已暂停，请稍后再试。', en: 'The sale is paused. Try again shortly.' },
  PASS_NEEDED: { zh: '购票资格已过期，请重试。', en: 'Your turn to buy has run out. Please try again.' },
});
