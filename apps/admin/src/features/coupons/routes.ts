import { Discount } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/coupons',
    component: () => import('./CouponsPage.vue'),
    meta: {
      roles: ['operator'],
      title: { zh: '优惠码', en: 'Coupons' },
      nav: { group: 'sales', icon: Discount, order: 60 },
    },
  },
];
