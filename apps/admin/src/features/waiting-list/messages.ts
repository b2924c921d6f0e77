import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  offered: { zh: '待确认或待支付', en: 'Offers open' },
  bought: { zh: '候补成交', en: 'Offers bought' },
  passed: { zh: '已放弃或过期', en: 'Declined or lapsed' },
  keptSeats: { zh: '暂存的退回座位', en: 'Returned seats kept' },
  demand: { zh: '正在候补', en: 'Who is waiting' },
  nobody: {
    zh: '暂无人候补。座位售完后，观众即可加入。',
    en: 'Nobody is waiting. Fans can join once their seats are gone.',
  },
  tier: { zh: '票档', en: 'Tier' },
  anyTier: { zh: '任意票档', en: 'Any tier' },
  parties: { zh: '候补单数', en: 'Parties' },
  seats: { zh: '所需座位', en: 'Seats wanted' },
  returns: { zh: '退回座位的去向', en: 'Where returned seats go' },
  toList: {
    zh: '退回的座位先按顺序留给候补观众，无人需要时重新开售。也可以先集中起来，在公布的时间统一开售，避免退票被转给指定买家。',
    en: 'They are offered to the waiting list in order, and go back on sale when nobody there wants them. You can instead gather them for an announced second release, so that a refund cannot be passed to a chosen buyer.',
  },
  toRelease: {
    zh: '退回的座位正在集中，将于 {time} 统一开售，场次页面已公布该时间。之后退回的座位仍先留给候补观众。',
    en: 'They are being gathered, and go on sale together on {time}. The show page announces this. Later returns go to the waiting list again.',
  },
  releaseAt: { zh: '二次开售时间', en: 'Time of the second release' },
  announce: { zh: '公布二次开售', en: 'Announce the release' },
  move: { zh: '修改时间', en: 'Change the time' },
  callOff: { zh: '取消并转给候补', en: 'Call it off, and offer to the list' },
});

defineRefusals({
  RELEASE_OUTSIDE_SALE: { zh: '请选择售票期内的一个未来时间。', en: 'Choose a future time while the sale is open.' },
});
