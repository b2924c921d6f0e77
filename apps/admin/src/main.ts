import 'element-plus/dist/index.css';
import './shell/theme.css';
import { createSite } from '@frontrow/web';
import ElementPlus from 'element-plus';
import { createPinia } from 'pinia';
import type { RouteRecordRaw } from 'vue-router';
import ConsoleApp from './shell/ConsoleApp.vue';
import { loadRoutesByRole } from './shell/load-routes';
import { routes } from './shell/routes';

const features = import.meta.glob<RouteRecordRaw[]>('./features/*/routes.ts', { eager: true, import: 'routes' });
const { app, router } = createSite({ root: ConsoleApp, features: { shell: routes } });
app.use(createPinia()).use(ElementPlus);
loadRoutesByRole(router, Object.values(features).flat());
void router.isReady().then(() => app.mount('#app'));
