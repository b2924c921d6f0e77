import { CopyDocument } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/schedule',
    component: () => import('./ImportPage.vue'),
    meta: { roles: ['operator'], title: { zh: '导入赛程', en: 'Import a schedule' } },
  },
  {
    path: '/templates',
    component: () => import('./TemplatesPage.vue'),
    meta: {
      roles: ['operator'],
      title: { zh: '场次模板', en: 'Show templates' },
      nav: { group: 'events', icon: CopyDocument, order: 40 },
    },
  },
];
