import { User } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/staff',
    component: () => import('./StaffPage.vue'),
    meta: {
      roles: ['administrator'],
      title: { zh: '员工', en: 'Staff' },
      nav: { group: 'system', icon: User, order: 10 },
    },
  },
];
