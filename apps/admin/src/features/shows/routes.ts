import { Calendar } from '@element-plus/icons-vue';
import type { RouteMeta, RouteRecordRaw } from 'vue-router';

const meta: RouteMeta = { roles: ['operator', 'finance', 'support', 'gate'], title: { zh: '场次', en: 'Shows' } };

export const routes: RouteRecordRaw[] = [
  {
    path: '/shows',
    component: () => import('./ShowsPage.vue'),
    meta: { ...meta, nav: { group: 'events', icon: Calendar, order: 10 } },
  },
  { path: '/shows/new', component: () => import('./NewShowPage.vue'), meta: { ...meta, roles: ['operator'] } },
  {
    path: '/shows/:showId/:tab?',
    component: () => import('./ShowPage.vue'),
    props: ({ params: { showId } }) => ({ showId }),
    meta,
  },
];
