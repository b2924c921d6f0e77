import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  signIn: { zh: '微信登录', en: 'Sign in with WeChat' },
  bind: { zh: '绑定微信', en: 'Connect WeChat' },
  wait: { zh: '正在通过微信登录…', en: 'Signing you in with WeChat…' },
  skip: { zh: '暂时跳过', en: 'Go on without it' },
  phone: { zh: '手机号', en: 'Phone' },
  wechat: { zh: '微信', en: 'WeChat' },
  bound: { zh: '已绑定。可在微信内支付并接收通知。', en: 'Connected. You can pay and get notices in WeChat.' },
  notBound: { zh: '未绑定。在微信中打开本站即可绑定。', en: 'Not connected. Open this site in WeChat to connect it.' },
  why: {
    zh: '添加手机号后，可以在微信之外登录，并通过短信接收通知。',
    en: 'Add a number to sign in outside WeChat and to get notices by SMS.',
  },
  add: { zh: '添加手机号', en: 'Add this number' },
  switch: { zh: '切换账号', en: 'Switch account' },
  switchQuestion: {
    zh: '这个手机号已有账号，要切换过去吗？当前账号的订单不会合并，退出后用微信登录仍可查看。',
    en: 'This number has its own account. Switch to it? Orders made here stay here: sign out and in with WeChat to see them.',
  },
});

defineRefusals({
  WECHAT_REFUSED: { zh: '微信授权已失效，请重试。', en: 'That WeChat sign-in has expired. Try again.' },
  WECHAT_UNAVAILABLE: {
    zh: '暂时无法使用微信登录，请使用手机号。',
    en: 'WeChat sign-in is not available. Use your phone number.',
  },
  PHONE_ALREADY_SET: { zh: '这个账号已有手机号。', en: 'This account already has a number.' },
});
