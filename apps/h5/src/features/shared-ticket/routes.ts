import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/shared/:token',
    component: () => import('./SharedTicketPage.vue'),
    props: true,
    meta: { open: true, title: { zh: '你的电子票', en: 'Your ticket' } },
  },
];
