import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/shows/:showId/checkout',
    component: () => import('./CheckoutPage.vue'),
    props: true,
    meta: { title: { zh: '确认订单', en: 'Checkout' } },
  },
];
