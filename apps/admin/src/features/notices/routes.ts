import { Bell } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/notices',
    component: () => import('./NoticesPage.vue'),
    meta: {
      roles: ['operator', 'support'],
      title: { zh: '通知', en: 'Notices' },
      nav: { group: 'support', icon: Bell, order: 50 },
    },
  },
];
