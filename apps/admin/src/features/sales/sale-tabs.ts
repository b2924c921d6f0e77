import type { SaleTab } from './sale-tab';

export const tabs: SaleTab[] = [
  { name: 'overview', title: { zh: '概览', en: 'Overview' }, order: 0, component: () => import('./OverviewTab.vue') },
];
