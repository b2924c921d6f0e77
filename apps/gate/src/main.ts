import './theme.css';
import { createSite } from '@frontrow/web';
import type { RouteRecordRaw } from 'vue-router';
import GateApp from './GateApp.vue';

const features = import.meta.glob<RouteRecordRaw[]>('./features/*/routes.ts', { eager: true, import: 'routes' });
const { app, router } = createSite({ root: GateApp, features });
void router.isReady().then(() => app.mount('#app'));
