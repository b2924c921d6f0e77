import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/live',
    component: () => import('./MatchesPage.vue'),
    meta: { open: true, title: { zh: '比分', en: 'Live' }, tab: { icon: 'tv-o', order: 30 } },
  },
  {
    path: '/live/:matchId',
    component: () => import('./LivePage.vue'),
    props: true,
    meta: { open: true, title: { zh: '实时比分', en: 'Live score' } },
  },
  {
    path: '/live/:matchId/screen',
    component: () => import('./BigScreenPage.vue'),
    props: true,
    meta: { open: true, bare: true, title: { zh: '大屏', en: 'Big screen' } },
  },
  {
    path: '/standings/:tournamentId',
    component: () => import('./StandingsPage.vue'),
    props: true,
    meta: { open: true, title: { zh: '积分榜', en: 'Standings' } },
  },
];
