import type { RouteRecordRaw } from 'vue-router';
import SchedulePage from './SchedulePage.vue';

export const routes: RouteRecordRaw[] = [
  {
    path: '/',
    component: SchedulePage,
    meta: { open: true, title: { zh: '赛程', en: 'Schedule' }, tab: { icon: 'fire-o', order: 10 } },
  },
  {
    path: '/shows/:showId',
    component: () => import('./ShowPage.vue'),
    props: true,
    meta: { open: true, title: { zh: '场次详情', en: 'Show' } },
  },
];
