import type { Router } from 'vue-router';

/** Leaves a page that has done its job. Whoever came from `path` does not then find it twice in their history. */
export async function returnTo(router: Router, path: string): Promise<void> {
  if (router.options.history.state.back === path) router.back();
  else await router.replace(path);
}
