import { Key } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/api-keys',
    component: () => import('./ApiKeysPage.vue'),
    meta: {
      roles: ['administrator'],
      title: { zh: 'API 密钥', en: 'API keys' },
      nav: { group: 'system', icon: Key, order: 40 },
    },
  },
];
