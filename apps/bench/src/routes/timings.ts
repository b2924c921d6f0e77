import type { Route } from '@frontrow/contracts';
import { publicRoutes } from '@frontrow/contracts/catalogue';

const keyOf = ({ method, path }: Route): string => `${method} ${path}`;

export interface RouteTiming {
  name: string;
  medianMs: number;
  p95Ms: number;
}

export class Timings {
  private readonly samples = new Map<string, number[]>();
  private readonly refusals = new Map<string, string>();

  add(route: Route, ms: number): void {
    this.samples.set(keyOf(route), [...(this.samples.get(keyOf(route)) ?? []), ms]);
  }

  refuse(route: Route, why: string): void {
    this.refusals.set(keyOf(route), why);
  }

  /** Slowest first. */
  timed(): RouteTiming[] {
    const timings = publicRoutes.flatMap((route) => {
      const sorted = this.samples.get(keyOf(route))?.toSorted((a, b) => a - b);
      if (!sorted) return [];
      const at = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? NaN;
      return { name: route.name, medianMs: at(0.5), p95Ms: at(0.95) };
    });
    return timings.sort((a, b) => b.p95Ms - a.p95Ms);
  }

  /** The routes that never gave a successful answer, each with the reason. */
  untimed(): Record<string, string> {
    const missing = publicRoutes.filter((route) => !this.samples.has(keyOf(route)));
    return Object.fromEntries(missing.map((route) => [route.name, this.refusals.get(keyOf(route)) ?? 'not asked']));
  }
}
