import type { SaleTab } from '../sales/sale-tab';

export const tabs: SaleTab[] = [
  {
    name: 'waiting-room',
    title: { zh: '排队', en: 'Waiting room' },
    order: 10,
    component: () => import('./WaitingRoomTab.vue'),
  },
];
