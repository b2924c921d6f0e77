import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/shows/:showId/queue/:presaleId?',
    component: () => import('./EntrancePage.vue'),
    props: true,
    meta: { title: { zh: '排队购票', en: 'Waiting room' } },
  },
];
