import { Warning } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/risk',
    component: () => import('./RiskPage.vue'),
    meta: {
      roles: ['operator', 'support'],
      title: { zh: '风控', en: 'Risk and blocks' },
      nav: { group: 'support', icon: Warning, order: 80 },
    },
  },
];
