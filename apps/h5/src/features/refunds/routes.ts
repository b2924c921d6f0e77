import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/orders/:orderId/refund',
    component: () => import('./RefundPage.vue'),
    props: true,
    meta: { title: { zh: '申请退票', en: 'Refund tickets' } },
  },
];
