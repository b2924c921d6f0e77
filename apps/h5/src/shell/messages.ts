import { defineMessages } from '@frontrow/web';

export const t = defineMessages({
  tabs: { zh: '主导航', en: 'Main' },
  busy: { zh: '请稍候', en: 'Wait…' },
  terms: { zh: '购票条款', en: 'Terms of sale' },
  noTerms: { zh: '主办方尚未发布条款。', en: 'The organiser has not published any terms.' },
  notFound: { zh: '这个页面不存在，或已被移走。', en: 'This page does not exist, or has moved.' },
  pageFailed: {
    zh: '页面加载失败，请检查网络后重试。',
    en: 'The page did not load. Check your network and try again.',
  },
  guest: { zh: '还未登录', en: 'Not signed in' },
  guestHint: { zh: '登录后查看订单和电子票', en: 'Sign in for your orders and tickets' },
  welcome: { zh: '欢迎回来', en: 'Welcome back' },
  signIn: { zh: '登录', en: 'Sign in' },
  signOut: { zh: '退出登录', en: 'Sign out' },
  signOutQuestion: {
    zh: '退出后，本机保存的电子票将被清除。',
    en: 'The tickets saved on this device will be removed from it.',
  },
});
