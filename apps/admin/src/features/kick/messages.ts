import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  title: { zh: '强制下线', en: 'Sign a fan out' },
  hint: {
    zh: '手机丢失或账号被盗用时使用。订单和门票不受影响，本人可以重新登录。',
    en: 'For a lost phone or a misused account. Orders and tickets stay, and the fan can sign in again.',
  },
  phone: { zh: '手机号', en: 'Phone number' },
  find: { zh: '查找', en: 'Find' },
  nobody: { zh: '没有账号使用这个手机号。', en: 'No account has this phone number.' },
  sessions: {
    zh: '已在 {count} 台设备上登录',
    en: 'Not signed in anywhere | Signed in on 1 device | Signed in on {count} devices',
  },
  kick: { zh: '在所有设备上退出', en: 'Sign out everywhere' },
  kicked: { zh: '已在所有设备上退出', en: 'Signed out everywhere' },
});

defineRefusals({ BAD_PHONE: { zh: '这不是有效的手机号。', en: 'This is not a mobile number.' } });
