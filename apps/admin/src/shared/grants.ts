import { defineMessages } from '@frontrow/web';

/** The names of staff roles and of API keys' scopes. */
export const grantName = defineMessages({
  administrator: { zh: '管理员', en: 'Administrator' },
  operator: { zh: '运营', en: 'Operator' },
  finance: { zh: '财务', en: 'Finance' },
  support: { zh: '客服', en: 'Support' },
  gate: { zh: '检票', en: 'Gate' },
  scores: { zh: '比分', en: 'Scores' },
});

export type Grant = Parameters<typeof grantName>[0];

export const grantPurpose = defineMessages<Grant>({
  administrator: { zh: '全部权限，包括员工、密钥和操作日志', en: 'Everything, with staff, keys and the audit log' },
  operator: { zh: '场馆、场次、销售和现场', en: 'Venues, shows, sales and the doors' },
  finance: { zh: '收款、退款和对账', en: 'Payments, refunds and reconciliation' },
  support: { zh: '查询订单，帮助观众', en: 'Finding orders and helping fans' },
  gate: { zh: '仅检票，适用于闸机', en: 'Scanning tickets alone, as a turnstile does' },
  scores: { zh: '仅推送比赛比分', en: 'Sending match scores alone' },
});
