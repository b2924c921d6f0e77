import { Stopwatch } from '@element-plus/icons-vue';
import type { RouteRecordRaw } from 'vue-router';

const title = { zh: '记分台', en: 'Scoring' };

export const routes: RouteRecordRaw[] = [
  {
    path: '/scoring',
    component: () => import('./ScoringPage.vue'),
    meta: { roles: ['operator'], title, nav: { group: 'doors', icon: Stopwatch, order: 5 } },
  },
  {
    path: '/scoring/:matchId',
    component: () => import('./ScorerPage.vue'),
    props: true,
    meta: { roles: ['operator'], title },
  },
];
