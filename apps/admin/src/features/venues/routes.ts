import { OfficeBuilding } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

const title = { zh: '场馆', en: 'Venues' };

export const routes: RouteRecordRaw[] = [
  {
    path: '/venues',
    component: () => import('./VenuesPage.vue'),
    meta: { roles: ['operator'], title, nav: { group: 'events', icon: OfficeBuilding, order: 90 } },
  },
  {
    path: '/venues/:venueId',
    component: () => import('./VenuePage.vue'),
    props: true,
    meta: { roles: ['operator'], title },
  },
  {
    path: '/venues/:venueId/plans/:planId',
    component: () => import('./editor/PlanPage.vue'),
    props: true,
    meta: { roles: ['operator'], title: { zh: '座位图', en: 'Seating plan' } },
  },
];
