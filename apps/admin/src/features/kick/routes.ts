import { SwitchButton } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/kick',
    component: () => import('./KickPage.vue'),
    meta: {
      roles: ['operator', 'support'],
      title: { zh: '强制下线', en: 'Sign a fan out' },
      nav: { group: 'support', icon: SwitchButton, order: 90 },
    },
  },
];
