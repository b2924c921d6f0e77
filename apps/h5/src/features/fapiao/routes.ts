import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/orders/:orderId/fapiao',
    component: () => import('./FapiaoPage.vue'),
    props: true,
    meta: { title: { zh: '发票', en: 'Fapiao' } },
  },
];
