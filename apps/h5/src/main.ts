import '@fontsource/barlow-condensed/latin-700.css';
import 'vant/es/dialog/style/index';
import 'vant/es/toast/style/index';
import './shell/theme.css';
import { createSite, identifyDevice } from '@frontrow/web';
import type { RouteRecordRaw } from 'vue-router';
import { enterThroughWechat } from './features/wechat/oauth';
import FanApp from './shell/FanApp.vue';
import { routes } from './shell/routes';

const features = import.meta.glob<RouteRecordRaw[]>('./features/*/routes.ts', { eager: true, import: 'routes' });
const { app, router } = createSite({ root: FanApp, features: { ...features, shell: routes } });
enterThroughWechat(router);
// Someone who only looks at the schedule is not fingerprinted. Without a fingerprint, everything still works.
router.afterEach(({ meta, path }) => {
  if (!meta.open || path === '/sign-in') identifyDevice().catch(() => undefined);
});
app.mount('#app');
