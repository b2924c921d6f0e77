import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/match-alerts',
    component: () => import('./AlertsPage.vue'),
    meta: { title: { zh: '比赛提醒', en: 'Match alerts' }, menu: { icon: 'star-o', order: 45 } },
  },
];
