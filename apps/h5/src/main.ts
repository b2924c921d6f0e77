import '@fontsource/barlow-condensed/latin-700.css';
import 'vant/es/dialog/style/index';
import 'vant/es/toast/style/index';
import './shell/theme.css';
import { createSite } from '@frontrow/web';
import type { RouteRecordRaw } from 'vue-router';
import { enterThroughWechat } from './features/wechat/oauth';
import FanApp from './shell/FanApp.vue';
import { routes } from './shell/routes';

const features = import.meta.glob<RouteRecordRaw[]>('./features/*/routes.ts', { eager: true, import: 'routes' });
const { app, router } = createSite({ root: FanApp, features: { ...features, shell: routes } });
enterThroughWechat(router);
app.mount('#app');
