export const groups = ['purchase', 'signIn', 'notices', 'live', 'system'] as const;
export type Group = (typeof groups)[number];

/** A line for each setting. Leave the unit out: it comes from the end of the name. */
export const labels: Record<string, [group: Group, zh: string, en: string]> = {
  holdTtlMs: ['purchase', '选座后保留时长', 'Seats are held for'],
  orderTtlMs: ['purchase', '支付时限', 'Time to pay for an order'],
  offerTtlMs: ['purchase', '候补座位保留时长', 'A waiting-list offer lasts'],
  minPaymentWindowMs: ['purchase', '发起支付所需的最短剩余时间', 'Least time left to start a payment'],
  purchaseWritesPerSecond: ['purchase', '每个账号每秒选座或下单次数', 'Holds or orders a second, for one account'],
  admissionPassTtlMs: ['purchase', '排队放行后的有效时长', 'Time to buy after the waiting room'],
  admissionsPerMinute: ['purchase', '排队每分钟最多放行人数', 'Fans called from a queue in a minute, at most'],
  presaleCodeTries: [
    'purchase',
    '每个账号十分钟内可试的预售码个数',
    'Presale codes tried in ten minutes, for one account',
  ],
  showsForBronze: ['purchase', '青铜会员所需观赛场次', 'Shows attended for bronze membership'],
  showsForSilver: ['purchase', '白银会员所需观赛场次', 'Shows attended for silver membership'],
  showsForGold: ['purchase', '黄金会员所需观赛场次', 'Shows attended for gold membership'],
  signInCodeGapMs: ['signIn', '验证码重发间隔', 'Wait between sign-in codes'],
  signInCodesPerDay: ['signIn', '每个手机号每天验证码条数', 'Codes a day, for one phone'],
  signInCodesPerAddress: ['signIn', '每个网络地址每小时验证码条数', 'Codes an hour, for one network address'],
  smsPerDay: ['notices', '每天短信上限', 'SMS a day, at most'],
  smsPercentForCodes: ['notices', '为验证码预留的短信比例（%）', 'Share kept for sign-in codes (%)'],
  noticesPerSecond: ['notices', '每秒发送通知上限', 'Notices a second, at most'],
  saleReminderMs: ['notices', '开售前多久提醒', 'Reminder before a sale opens'],
  showReminderMs: ['notices', '入场前多久提醒', 'Reminder before the doors open'],
  liveHeartbeatMs: ['live', '心跳间隔', 'Time between pings'],
  liveConnectsPerSecond: ['live', '每个网络地址每秒新建连接数', 'New connections a second, for one address'],
  liveConnectionsPerAccount: ['live', '每个账号连接数', 'Connections of one account'],
  liveConnectionsPerDevice: ['live', '每台设备连接数', 'Connections of one device'],
  liveConnectionsPerInstance: ['live', '每个实例连接数', 'Connections of one instance'],
  commentsEnabled: ['live', '允许发送弹幕', 'Allow bullet comments'],
  commentsPerMinute: ['live', '每个账号每分钟弹幕数', 'Comments a minute, for one account'],
  blockedWords: ['live', '弹幕屏蔽词', 'Blocked words'],
  sweepDelayMs: ['system', '消息补扫延迟', 'Wait before fetching a late message'],
};
