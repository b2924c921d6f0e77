import { defineMessages, defineRefusals } from '@frontrow/web';

export const t = defineMessages({
  staff: { zh: '员工', en: 'Staff' },
  hint: {
    zh: '每人一个账号，操作日志才能记清是谁做的。',
    en: 'Give each person an account, so that the audit log can tell who did what.',
  },
  add: { zh: '添加员工', en: 'Add a person' },
  name: { zh: '姓名', en: 'Name' },
  username: { zh: '用户名', en: 'Username' },
  usernameHint: { zh: '字母、数字和 . _ -，也可以用邮箱地址。', en: 'Letters, digits and . _ -, or an email address.' },
  password: { zh: '新密码', en: 'New password' },
  passwordHint: {
    zh: '至少 10 个字符。请当面或通过安全渠道告知本人。',
    en: 'At least 10 characters. Pass it on in private.',
  },
  roles: { zh: '角色', en: 'Roles' },
  signedInAt: { zh: '上次登录', en: 'Last signed in' },
  never: { zh: '从未登录', en: 'Never' },
  totp: { zh: '两步验证', en: 'Two-step' },
  disabled: { zh: '已停用', en: 'Disabled' },
  disable: { zh: '停用此账号', en: 'Disable this account' },
  changeHint: {
    zh: '更改角色或停用后，该员工会立即退出登录。',
    en: 'Changing roles or disabling signs them out at once.',
  },
  reset: { zh: '重置密码', en: 'Reset password' },
  resetHint: {
    zh: '同时解除登录锁定，并让该员工在所有设备上退出。',
    en: 'This also ends a lockout, and signs them out everywhere.',
  },
  removeTotp: { zh: '同时关闭两步验证（手机丢失时）', en: 'Also turn off two-step sign-in (for a lost phone)' },
});

defineRefusals({
  USERNAME_TAKEN: { zh: '这个用户名已被使用。', en: 'Another member of staff has this username.' },
  LAST_ADMINISTRATOR: { zh: '至少要保留一名管理员。', en: 'One administrator must remain.' },
});
