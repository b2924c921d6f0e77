import type { RouteRecordRaw } from 'vue-router';
import { RETURN_PATH } from './oauth';

export const routes: RouteRecordRaw[] = [
  {
    path: RETURN_PATH,
    component: () => import('./ReturnPage.vue'),
    meta: { open: true, title: { zh: '微信登录', en: 'WeChat sign-in' } },
  },
  {
    path: '/account',
    component: () => import('./AccountPage.vue'),
    meta: { title: { zh: '手机号与微信', en: 'Phone and WeChat' }, menu: { icon: 'phone-o', order: 60 } },
  },
];
