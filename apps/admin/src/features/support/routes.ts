import { Search } from '@element-plus/icons-vue';
import type { RouteMeta, RouteRecordRaw } from 'vue-router';

const meta: RouteMeta = { roles: ['operator', 'support', 'finance'], title: { zh: '订单查询', en: 'Orders' } };

export const routes: RouteRecordRaw[] = [
  {
    path: '/orders',
    component: () => import('./SearchPage.vue'),
    meta: { ...meta, nav: { group: 'support', icon: Search, order: 10 } },
  },
  { path: '/orders/:orderId', component: () => import('./OrderPage.vue'), props: true, meta },
];
