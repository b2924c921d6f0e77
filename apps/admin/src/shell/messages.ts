import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  console: { zh: '运营后台', en: 'Console' },
  menu: { zh: '菜单', en: 'Menu' },
  signIn: { zh: '登录', en: 'Sign in' },
  signOut: { zh: '退出登录', en: 'Sign out' },
  username: { zh: '用户名', en: 'Username' },
  password: { zh: '密码', en: 'Password' },
  totp: { zh: '动态验证码', en: 'Authenticator code' },
  totpHint: { zh: '请输入身份验证器应用中的 6 位数字。', en: 'Enter the 6 digits from your authenticator app.' },
  hello: { zh: '你好，{name}', en: 'Hello, {name}' },
  whereTo: { zh: '今天从哪里开始？', en: 'Where would you like to start?' },
  notFound: { zh: '页面不存在，或你的角色无权访问。', en: 'There is no such page, or your role cannot open it.' },
  home: { zh: '返回首页', en: 'Go to the start' },
});

defineRefusals({
  WRONG_PASSWORD: { zh: '用户名或密码错误。', en: 'The username or password is wrong.' },
  WRONG_TOTP: { zh: '动态验证码错误或已被使用。', en: 'That code is wrong, or has been used.' },
  LOCKED_OUT: {
    zh: '登录失败次数过多，请稍后再试或联系管理员。',
    en: 'Too many failed sign-ins. Wait a while, or ask an administrator.',
  },
});
