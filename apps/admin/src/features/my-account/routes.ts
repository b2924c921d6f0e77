import { Lock } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/my-account',
    component: () => import('./MyAccountPage.vue'),
    meta: {
      roles: ['operator', 'finance', 'support', 'gate'],
      title: { zh: '账号与安全', en: 'My account' },
      nav: { group: 'account', icon: Lock, order: 10 },
    },
  },
];
