import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/shows/:showId/seats',
    component: () => import('./SeatsPage.vue'),
    props: true,
    meta: { title: { zh: '选座', en: 'Choose seats' } },
  },
];
