import type { ShowTab } from '../shows/show-tab';

export const tabs: ShowTab[] = [
  {
    name: 'refunds',
    title: { zh: '退票与延期', en: 'Refunds and postponing' },
    order: 60,
    roles: ['operator', 'support', 'finance'],
    component: () => import('./RefundsTab.vue'),
  },
];
