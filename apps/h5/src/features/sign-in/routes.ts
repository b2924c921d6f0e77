import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/sign-in', component: () => import('./SignInPage.vue'), meta: { title: { zh: '登录', en: 'Sign in' } } },
  {
    path: '/devices',
    component: () => import('./DevicesPage.vue'),
    meta: { title: { zh: '登录设备', en: 'Signed-in devices' }, menu: { icon: 'shield-o', order: 80 } },
  },
];
