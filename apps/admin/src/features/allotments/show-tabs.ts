import type { ShowTab } from '../shows/show-tab';

export const tabs: ShowTab[] = [
  {
    name: 'allotments',
    title: { zh: '预留', en: 'Allotments' },
    order: 30,
    roles: ['operator'],
    when: ({ status }) => status !== 'cancelled',
    component: () => import('./AllotmentsTab.vue'),
  },
];
