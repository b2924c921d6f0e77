import type { ShowTab } from '../shows/show-tab';

export const tabs: ShowTab[] = [
  {
    name: 'doors',
    title: { zh: '检票', en: 'Doors' },
    order: 70,
    roles: ['operator', 'support', 'gate'],
    when: ({ status }) => status !== 'draft',
    component: () => import('./DoorsTab.vue'),
  },
];
