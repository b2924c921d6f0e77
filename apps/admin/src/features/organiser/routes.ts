import { Postcard } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/organiser',
    component: () => import('./OrganiserPage.vue'),
    meta: {
      roles: ['operator'],
      title: { zh: '主办方', en: 'Organiser' },
      nav: { group: 'system', icon: Postcard, order: 20 },
    },
  },
];
