import type { ShowTab } from '../shows/show-tab';

export const tabs: ShowTab[] = [
  {
    name: 'exports',
    title: { zh: '导出', en: 'Exports' },
    order: 90,
    roles: ['operator', 'support', 'finance'],
    when: ({ status }) => status !== 'draft',
    component: () => import('./ExportsTab.vue'),
  },
];
