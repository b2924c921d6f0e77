import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/orders/:orderId/result',
    component: () => import('./ResultPage.vue'),
    props: true,
    meta: { title: { zh: '支付结果', en: 'Payment' } },
  },
];
