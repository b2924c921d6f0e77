import { createApp, watch, watchEffect, type App, type Component } from 'vue';
import {
  createRouter,
  createWebHistory,
  type RouteLocationNormalized,
  type RouteLocationRaw,
  type Router,
  type RouteRecordRaw,
} from 'vue-router';
import { signedIn } from './api/session';
import { syncClock } from './clock';
import { locale } from './language/language';

declare module 'vue-router' {
  interface RouteMeta {
    /** Open without signing in. */
    open?: boolean;
  }
}

export interface Site {
  root: Component;
  /** `import.meta.glob` of every feature's routes.ts, eager, with `import: 'routes'`. One route must be /sign-in. */
  features: Record<string, RouteRecordRaw[]>;
}

export function signInFrom(path: string): RouteLocationRaw {
  return { path: '/sign-in', query: { next: path } };
}

/** Where the sign-in page goes on to. It is always a page of this site. */
export function afterSignIn({ query: { next } }: RouteLocationNormalized): string {
  return typeof next === 'string' && /^\/(?![/\\])/.test(next) ? next : '/';
}

/** The app and router of a site, ready to mount. Pages need a session unless their route says `meta.open`. */
export function createSite({ root, features }: Site): { app: App; router: Router } {
  const router = createRouter({
    history: createWebHistory(import.meta.env.BASE_URL),
    routes: Object.values(features).flat(),
    scrollBehavior: (to, from, saved) => saved ?? (to.path !== from.path && { top: 0 }),
  });
  const allowed = (route: RouteLocationNormalized): boolean =>
    signedIn.value || route.meta.open === true || route.path === '/sign-in';
  router.beforeEach((to) => allowed(to) || signInFrom(to.fullPath));
  watch(signedIn, () => {
    const route = router.currentRoute.value;
    if (!allowed(route)) void router.replace(signInFrom(route.fullPath));
  });

  watchEffect(() => (document.documentElement.lang = locale.value));
  void syncClock();
  addEventListener('online', syncClock);
  document.addEventListener('visibilitychange', () => document.hidden || syncClock());
  return { app: createApp(root).use(router), router };
}
