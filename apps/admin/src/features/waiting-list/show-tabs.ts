import type { ShowTab } from '../shows/show-tab';

export const tabs: ShowTab[] = [
  {
    name: 'waiting-list',
    title: { zh: '候补', en: 'Waiting list' },
    order: 55,
    roles: ['operator', 'support'],
    when: ({ status }) => status === 'published',
    component: () => import('./WaitingListTab.vue'),
  },
];
