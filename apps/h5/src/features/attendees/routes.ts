import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/attendees',
    component: () => import('./AttendeesPage.vue'),
    meta: { title: { zh: '观赛人', en: 'Attendees' }, menu: { icon: 'friends-o', order: 20 } },
  },
];
