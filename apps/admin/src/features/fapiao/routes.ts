import { Tickets } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/fapiao',
    component: () => import('./FapiaoPage.vue'),
    meta: {
      roles: ['finance'],
      title: { zh: '发票', en: 'Fapiao' },
      nav: { group: 'finance', icon: Tickets, order: 70 },
    },
  },
];
