import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/privacy',
    component: () => import('./PrivacyPage.vue'),
    meta: { title: { zh: '隐私与账号', en: 'Privacy and account' }, menu: { icon: 'lock', order: 85 } },
  },
];
