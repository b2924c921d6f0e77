import type { SaleTab } from '../sales/sale-tab';

export const tabs: SaleTab[] = [
  {
    name: 'presales',
    title: { zh: '优先购', en: 'Presales' },
    order: 20,
    component: () => import('./PresalesTab.vue'),
  },
];
