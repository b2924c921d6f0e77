import type { RouteRecordRaw } from 'vue-router';
import ShowsPage from './ShowsPage.vue';

export const routes: RouteRecordRaw[] = [
  { path: '/', component: ShowsPage },
  { path: '/:unknown(.*)', redirect: '/' },
];
