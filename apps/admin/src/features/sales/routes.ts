import { Sell } from '@element-plus/icons-vue';
import type { RouteMeta, RouteRecordRaw } from 'vue-router';

const meta: RouteMeta = { roles: ['operator', 'finance', 'support'], title: { zh: '开售', en: 'Sales' } };

export const routes: RouteRecordRaw[] = [
  {
    path: '/sales',
    component: () => import('./SalesPage.vue'),
    meta: { ...meta, nav: { group: 'sales', icon: Sell, order: 10 } },
  },
  {
    path: '/sales/:saleId/:tab?',
    component: () => import('./SalePage.vue'),
    props: ({ params: { saleId } }) => ({ saleId }),
    meta,
  },
];
