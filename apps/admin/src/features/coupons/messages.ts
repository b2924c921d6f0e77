import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: '优惠码', en: 'Coupons' },
  subtitle: {
    zh: '每笔订单可用一个。订单超时或取消后，次数自动退回。',
    en: 'An order takes one. Its use comes back if the order expires or is cancelled.',
  },
  add: { zh: '新建优惠码', en: 'New coupon' },
  none: { zh: '还没有优惠码。', en: 'There are no coupons yet.' },
  code: { zh: '代码', en: 'Code' },
  codeHint: {
    zh: '4 至 32 位字母或数字。越短越容易被猜到。',
    en: '4 to 32 letters and digits. A short code is easier to guess.',
  },
  discount: { zh: '优惠', en: 'Discount' },
  fixed: { zh: '立减金额', en: 'Amount off' },
  percent: { zh: '按百分比减', en: 'Percent off' },
  off: { zh: '减 {amount}', en: '{amount} off' },
  show: { zh: '适用场次', en: 'Show' },
  everyShow: { zh: '全部场次', en: 'Every show' },
  uses: { zh: '已用', en: 'Used' },
  maxUses: { zh: '总次数', en: 'Uses in all' },
  maxPerAccount: { zh: '每个账号次数', en: 'Uses per account' },
  endsAt: { zh: '截止时间（可不填）', en: 'Ends (optional)' },
  status: { zh: '状态', en: 'Status' },
  pause: { zh: '暂停使用', en: 'Pause it' },
  paused: { zh: '已暂停', en: 'Paused' },
  ended: { zh: '已截止', en: 'Ended' },
  usedUp: { zh: '已用完', en: 'Used up' },
  active: { zh: '可用', en: 'Active' },
});

defineRefusals({ COUPON_CODE_TAKEN: { zh: '已有优惠码使用此代码。', en: 'Another coupon has this code.' } });
