import type { ShowTab } from '../shows/show-tab';

export const tabs: ShowTab[] = [
  {
    name: 'dashboard',
    title: { zh: '销售看板', en: 'Live sales' },
    order: 5,
    roles: ['operator', 'finance'],
    when: ({ status }) => status !== 'draft',
    component: () => import('./DashboardTab.vue'),
  },
];
