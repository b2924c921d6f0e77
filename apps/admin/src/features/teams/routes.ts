import { Flag } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/teams',
    component: () => import('./TeamsPage.vue'),
    meta: { roles: ['operator'], title: { zh: '战队', en: 'Teams' }, nav: { group: 'events', icon: Flag, order: 25 } },
  },
];
