import type { SaleTab } from '../sales/sale-tab';

export const tabs: SaleTab[] = [
  {
    name: 'dashboard',
    title: { zh: '销售看板', en: 'Live sales' },
    order: 5,
    roles: ['operator', 'finance'],
    when: ({ status, shows }) => status !== 'draft' && shows.length > 0,
    component: () => import('./SaleDashboardTab.vue'),
  },
];
