import { Warning } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/dead-letters',
    component: () => import('./DeadLettersPage.vue'),
    meta: {
      roles: ['operator'],
      title: { zh: '失败消息', en: 'Failed messages' },
      nav: { group: 'system', icon: Warning, order: 80 },
    },
  },
];
