import { Connection } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/webhooks',
    component: () => import('./WebhooksPage.vue'),
    meta: { title: { zh: 'Webhook', en: 'Webhooks' }, nav: { group: 'system', icon: Connection, order: 60 } },
  },
];
