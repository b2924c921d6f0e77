import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: '风控', en: 'Risk and blocks' },
  hint: {
    zh: '风险标记会要求安全验证，冷静期暂停排队和选座，封禁则停止购票。已购门票不受影响，改动 2 秒内生效。',
    en: 'A mark brings a security check, a cooling-off stops queueing and holding, and a block stops buying. Tickets stay valid. Changes take 2 seconds.',
  },
  all: { zh: '全部', en: 'All' },
  mark: { zh: '风险标记', en: 'Risk mark' },
  cooling_off: { zh: '冷静期', en: 'Cooling-off' },
  block: { zh: '封禁', en: 'Block' },
  account: { zh: '账号', en: 'Account' },
  device: { zh: '设备', en: 'Device' },
  address: { zh: '网络地址', en: 'Network address' },
  phone: { zh: '手机号', en: 'Phone number' },
  noPhone: { zh: '未绑定手机号', en: 'No phone number' },
  search: { zh: '按手机号或网络地址查找', en: 'Find by phone or network address' },
  none: { zh: '没有相关的标记、冷静期或封禁。', en: 'No marks, coolings-off or blocks here.' },
  who: { zh: '对象', en: 'Who' },
  what: { zh: '措施', en: 'What' },
  why: { zh: '原因', en: 'Why' },
  since: { zh: '开始', en: 'Since' },
  until: { zh: '截止', en: 'Until' },
  lift: { zh: '解除', en: 'Lift' },
  lifted: { zh: '已解除', en: 'Lifted' },
  ended: { zh: '已到期', en: 'Ended' },
  addBlock: { zh: '添加封禁', en: 'Add a block' },
  accountsPhone: { zh: '账号的手机号', en: "The account's phone number" },
  toldReason: { zh: '原因（会告知本人）', en: 'Reason, which the fan is told' },
  days: { zh: '天数', en: 'Days' },
  note: { zh: '内部备注', en: 'Note for staff' },
  accountEffect: {
    zh: '不能排队、选座、下单或添加观赛人，仍可登录并出示门票。',
    en: 'It cannot queue, hold, order or add attendees. It can still sign in and show its tickets.',
  },
  deviceEffect: {
    zh: '这个浏览器不能获取验证码或购票。清除浏览器数据即可绕过，建议同时封禁账号。',
    en: 'This browser cannot get a code or buy. Clearing its data gets around that, so block the account too.',
  },
  addressEffect: {
    zh: '该地址上的所有人都不能获取验证码或购票。运营商和校园网的一个地址可能有上千名观众。',
    en: 'Nobody there can get a code or buy. One address of a carrier or campus may have thousands of fans.',
  },
  phoneEffect: {
    zh: '不再向该号码发送验证码。已登录的账号需要另行封禁。',
    en: 'It is sent no sign-in codes. An account that is already signed in needs its own block.',
  },
  many_holds: { zh: '选座过于频繁', en: 'Too many holds' },
  many_sign_ups: { zh: '注册账号过多', en: 'Too many sign-ups' },
  many_sales: { zh: '频繁切换销售', en: 'Hopping between sales' },
  made_up_ids: { zh: '试探不存在的编号', en: 'Asking for made-up ids' },
  unverified_attendee: { zh: '观赛人未经核验', en: 'An attendee could not be verified' },
  unpaid_holds: { zh: '多次占座未付款', en: 'Holding seats without paying' },
  automation: { zh: '使用自动化工具', en: 'Using automated tools' },
  resale: { zh: '转售门票', en: 'Reselling tickets' },
  abuse: { zh: '违反购票须知', en: 'Breaking the terms' },
});

defineRefusals({
  BAD_SUBJECT: {
    zh: '没有找到这个账号，或手机号、地址的格式不对。',
    en: 'There is no such account, or the number or address is not written correctly.',
  },
});
