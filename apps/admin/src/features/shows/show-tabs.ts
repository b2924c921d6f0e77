import type { Show, ShowTab } from './show-tab';

const editing = { roles: ['operator'], when: ({ status }: Show) => status !== 'cancelled' } satisfies Partial<ShowTab>;

export const tabs: ShowTab[] = [
  { name: 'overview', title: { zh: '概览', en: 'Overview' }, order: 0, component: () => import('./OverviewTab.vue') },
  {
    name: 'details',
    title: { zh: '信息', en: 'Details' },
    order: 10,
    ...editing,
    component: () => import('./DetailsTab.vue'),
  },
  {
    name: 'seating',
    title: { zh: '座位与票价', en: 'Seats and prices' },
    order: 20,
    ...editing,
    component: () => import('./SeatingTab.vue'),
  },
];
