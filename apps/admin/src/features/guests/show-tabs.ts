import type { ShowTab } from '../shows/show-tab';

export const tabs: ShowTab[] = [
  {
    name: 'guests',
    title: { zh: '嘉宾', en: 'Guests' },
    order: 35,
    roles: ['operator', 'support'],
    when: ({ status }) => status !== 'cancelled',
    component: () => import('./GuestsTab.vue'),
  },
];
