import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  headline: { zh: '登录，抢占前排', en: 'Take your seat' },
  lead: {
    zh: '未注册的手机号将自动创建账号。',
    en: 'Sign in with your mobile number. A new number gets a new account.',
  },
  phone: { zh: '手机号（+86）', en: 'Mobile number (+86)' },
  code: { zh: '短信验证码', en: 'SMS code' },
  send: { zh: '获取验证码', en: 'Send code' },
  resendIn: { zh: '{seconds} 秒后重发', en: 'Resend in {seconds} s' },
  sent: { zh: '验证码已发送。', en: 'The code is on its way.' },
  demo: {
    zh: '演示环境不会发送真实短信，可填写任意手机号，如 13800138000。',
    en: 'This demo sends no real SMS. Use any number, such as 13800138000.',
  },
  inbox: { zh: '在演示收件箱中查看验证码', en: 'Read the code in the demo inbox' },
  signIn: { zh: '登录', en: 'Sign in' },
  unnamed: { zh: '未命名设备', en: 'Unnamed device' },
  thisDevice: { zh: '本机', en: 'This device' },
  usedAt: { zh: '最近使用：{time}', en: 'Last used {time}' },
  signOut: { zh: '退出登录', en: 'Sign out' },
  devicesNote: {
    zh: '手机丢失或发现陌生设备？在这里让它退出登录。',
    en: 'Lost a phone, or see a device that is not yours? Sign it out here.',
  },
  terms: { zh: '购票条款', en: 'Terms of sale' },
});

defineRefusals({
  BAD_PHONE: { zh: '请输入 11 位中国大陆手机号。', en: 'Enter the 11 digits of a mainland Chinese mobile number.' },
  SMS_UNAVAILABLE: {
    zh: '短信暂时发不出去，请稍后再试。',
    en: 'Text messages cannot be sent just now. Try again later.',
  },
  WRONG_CODE: { zh: '验证码不正确。', en: 'That code is wrong.' },
  CODE_EXPIRED: { zh: '验证码已失效，请重新获取。', en: 'That code no longer works. Ask for a new one.' },
});
