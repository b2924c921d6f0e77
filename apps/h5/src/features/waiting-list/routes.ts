import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/shows/:showId/waiting-list',
    component: () => import('./WaitingListPage.vue'),
    props: true,
    meta: { title: { zh: '候补', en: 'Waiting list' } },
  },
];
