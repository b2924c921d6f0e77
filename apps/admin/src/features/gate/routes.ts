import { Cellphone } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/devices',
    component: () => import('./DevicesPage.vue'),
    meta: {
      roles: ['operator'],
      title: { zh: '检票设备', en: 'Gate devices' },
      nav: { group: 'doors', icon: Cellphone, order: 10 },
    },
  },
  {
    // Link to it with any number of `ticketId`, `lineId` and `orderId` in the query.
    path: '/print-tickets',
    component: () => import('./PrintPage.vue'),
    meta: { roles: ['operator', 'support'], title: { zh: '打印门票', en: 'Print tickets' } },
  },
];
