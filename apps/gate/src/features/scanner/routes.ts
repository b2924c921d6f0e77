import type { RouteRecordRaw } from 'vue-router';
import ScannerPage from './ScannerPage.vue';

export const routes: RouteRecordRaw[] = [{ path: '/shows/:showId', component: ScannerPage }];
