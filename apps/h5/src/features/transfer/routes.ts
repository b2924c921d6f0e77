import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/transfers/:transferId',
    component: () => import('./AcceptPage.vue'),
    props: true,
    meta: { title: { zh: '接收门票', en: 'Accept a ticket' } },
  },
];
