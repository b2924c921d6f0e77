import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  orders: { zh: '订单', en: 'Orders' },
  ordersHint: {
    zh: '所有状态的订单，含金额、优惠和退款。不含个人信息。',
    en: 'Orders of every status, with totals, discounts and refunds. It names nobody.',
  },
  attendees: { zh: '观赛人（脱敏）', en: 'Attendees, masked' },
  attendeesHint: { zh: '当前持票的每位观赛人及其座位。', en: 'Everyone who has a ticket now, with their seat.' },
  unmasked: { zh: '观赛人（完整信息）', en: 'Attendees in the clear' },
  unmaskedHint: {
    zh: '含完整姓名和证件号码，用于报备。仅限管理员，每次导出都记入审计日志。',
    en: 'Full names and document numbers, for the authorities. Administrators only, and recorded in the audit log.',
  },
  scans: { zh: '检票记录', en: 'Scans' },
  scansHint: { zh: '每一次检票，含被拒绝的和离线的。', en: 'Every scan, refused and offline ones too.' },
});
