import type { ShowTab } from '@/features/shows/show-tab';

export const tabs: ShowTab[] = [
  {
    name: 'notices',
    title: { zh: '通知', en: 'Notices' },
    order: 70,
    roles: ['operator', 'support'],
    when: ({ status }) => status !== 'draft',
    component: () => import('./ShowNotices.vue'),
  },
];
