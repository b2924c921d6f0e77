import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: 'Frontrow 检票', en: 'Frontrow Gate' },
  pairTitle: { zh: '配对这台设备', en: 'Pair this device' },
  pairHint: {
    zh: '请运营人员在后台“检票设备”中添加设备，然后用相机扫描二维码，或输入配对码。',
    en: 'Ask an operator to add it under Gate devices in the console. Then scan the QR code, or type the code.',
  },
  pairingCode: { zh: '配对码', en: 'Pairing code' },
  pair: { zh: '配对', en: 'Pair' },
  staffTitle: { zh: '或使用员工账号', en: 'Or sign in as staff' },
  username: { zh: '用户名', en: 'Username' },
  password: { zh: '密码', en: 'Password' },
  totp: { zh: '动态验证码', en: 'Authenticator code' },
  signIn: { zh: '登录', en: 'Sign in' },
  unsent: {
    zh: '本机还有 {count} 条检票记录未上传，配对或登录后会自动上传。',
    en: '{count} scan is not sent yet. Pair or sign in to send it. | {count} scans are not sent yet. Pair or sign in to send them.',
  },
});

defineRefusals({
  WRONG_PAIRING_CODE: { zh: '配对码有误、已使用或已过期。', en: 'That code is wrong, used or expired.' },
  WRONG_PASSWORD: { zh: '用户名或密码不正确。', en: 'The username or password is wrong.' },
  TOTP_NEEDED: { zh: '请输入验证器中的动态验证码。', en: 'Enter the code from your authenticator app.' },
  WRONG_TOTP: { zh: '动态验证码不正确或已使用。', en: 'That authenticator code is wrong, or has been used.' },
  LOCKED_OUT: { zh: '登录失败次数过多，请稍后再试。', en: 'Too many failed sign-ins. Try again later.' },
});
