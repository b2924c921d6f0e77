import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  password: { zh: '密码', en: 'Password' },
  passwordHint: { zh: '修改密码后，其他设备会退出登录。', en: 'Changing it signs you out on your other devices.' },
  changePassword: { zh: '修改密码', en: 'Change password' },
  current: { zh: '当前密码', en: 'Current password' },
  next: { zh: '新密码（至少 10 个字符）', en: 'New password (10 characters or more)' },
  totp: { zh: '两步验证', en: 'Two-step sign-in' },
  totpHint: {
    zh: '开启后，登录时还需输入身份验证器应用中的 6 位数字。',
    en: 'Signing in then also asks for 6 digits from an authenticator app.',
  },
  on: { zh: '已开启', en: 'On' },
  off: { zh: '未开启', en: 'Off' },
  turnOn: { zh: '开启', en: 'Turn on' },
  turnOff: { zh: '关闭', en: 'Turn off' },
  continue: { zh: '继续', en: 'Continue' },
  scan: {
    zh: '用身份验证器应用扫描二维码，或手动输入密钥。',
    en: 'Scan this with your authenticator app, or type the key into it.',
  },
  qr: { zh: '身份验证器二维码', en: 'QR code for the authenticator app' },
  code: { zh: '应用显示的 6 位数字', en: 'The 6 digits that the app shows' },
});

defineRefusals({ TOTP_ALREADY_ON: { zh: '两步验证已经开启。', en: 'Two-step sign-in is already on.' } });
