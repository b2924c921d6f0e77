import { Setting } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/settings',
    component: () => import('./SettingsPage.vue'),
    meta: {
      roles: ['operator'],
      title: { zh: '运行设置', en: 'Settings' },
      nav: { group: 'system', icon: Setting, order: 30 },
    },
  },
];
