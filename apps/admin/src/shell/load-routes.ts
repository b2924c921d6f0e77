import { signedIn } from '@frontrow/web';
import { watch } from 'vue';
import type { Router, RouteRecordRaw } from 'vue-router';
import { useStaff } from '@/shared';

/** The router knows only the features' routes that the signed-in roles may use. */
export function loadRoutesByRole(router: Router, routes: RouteRecordRaw[]): void {
  const staff = useStaff();
  let removers: (() => void)[] = [];

  function permitted(candidates: RouteRecordRaw[], byDefault: boolean): RouteRecordRaw[] {
    return candidates
      .filter(({ meta }) => (meta?.roles ? staff.can(...meta.roles) : byDefault))
      .map((route) => (route.children ? { ...route, children: permitted(route.children, true) } : route));
  }

  watch(
    () => staff.me?.roles.join(),
    () => {
      for (const remove of removers) remove();
      removers = permitted(routes, staff.can()).map((route) => router.addRoute(route));
    },
    { flush: 'sync' },
  );

  router.beforeEach(async (to) => {
    if (!signedIn.value || staff.me) return true;
    await staff.reload();
    // The address is matched afresh, now that its route may be known.
    return staff.me || !signedIn.value ? to.fullPath : true;
  });
}
