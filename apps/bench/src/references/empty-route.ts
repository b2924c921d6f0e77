import { applyLoad } from '../runner/load';
import type { Sample } from '../runner/compare';
import type { Baseline } from './baseline';

/** How fast Nest answers a GET with a constant: the ceiling for any polled route. */
export function emptyRouteRate({ port }: Baseline, seconds: number): Promise<Sample> {
  return applyLoad({ port, seconds, requests: [{ path: '/empty' }], loop: true, correct: [200] });
}
