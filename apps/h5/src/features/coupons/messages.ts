import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  code: { zh: '优惠码', en: 'Coupon code' },
  apply: { zh: '使用', en: 'Apply' },
  remove: { zh: '不使用', en: 'Remove' },
  applied: { zh: '{code} 已减 {amount}', en: '{code} takes off {amount}' },
});

defineRefusals({
  COUPON_INVALID: {
    zh: '优惠码有误、已过期，或不适用于本场次。',
    en: 'This code is wrong, has ended, or is for another show.',
  },
  COUPON_USED_UP: { zh: '此优惠码已被用完。', en: 'This coupon has been used up.' },
  COUPON_ALREADY_USED: { zh: '你使用此优惠码的次数已达上限。', en: 'You have used this coupon as often as you may.' },
});
