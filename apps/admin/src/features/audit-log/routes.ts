import { Memo } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/audit-log',
    component: () => import('./AuditLogPage.vue'),
    meta: {
      roles: ['administrator'],
      title: { zh: '操作日志', en: 'Audit log' },
      nav: { group: 'system', icon: Memo, order: 90 },
    },
  },
];
