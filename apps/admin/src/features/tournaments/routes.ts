import { Trophy } from '@element-plus/icons-vue';
import type { RouteMeta, RouteRecordRaw } from 'vue-router';

const meta: RouteMeta = { roles: ['operator'], title: { zh: '赛事', en: 'Tournaments' } };

export const routes: RouteRecordRaw[] = [
  {
    path: '/tournaments',
    component: () => import('./TournamentsPage.vue'),
    meta: { ...meta, nav: { group: 'events', icon: Trophy, order: 20 } },
  },
  { path: '/tournaments/:tournamentId', component: () => import('./TournamentPage.vue'), props: true, meta },
];
