import { Medal } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/members',
    component: () => import('./MembersPage.vue'),
    meta: {
      roles: ['operator', 'support'],
      title: { zh: '会员', en: 'Members' },
      nav: { group: 'sales', icon: Medal, order: 60 },
    },
  },
];
