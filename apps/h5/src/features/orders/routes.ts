import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/orders',
    component: () => import('./OrdersPage.vue'),
    meta: { title: { zh: '我的订单', en: 'Orders' }, menu: { icon: 'orders-o', order: 10 } },
  },
  {
    path: '/orders/:orderId',
    component: () => import('./OrderPage.vue'),
    props: true,
    meta: { title: { zh: '订单详情', en: 'Order' } },
  },
];
