import type { Arena } from '../runner/arena';
import { peakMbDuring } from '../runner/processes';

interface Cost {
  ms: number;
  peakMb: number;
}

/** What each piece of bulk work took at one size. */
export class Costs {
  private readonly costs = new Map<string, Cost>();

  add(name: string, ms: number, peakMb: number): void {
    this.costs.set(name, { ms, peakMb });
    console.error(`${name}: ${Math.round(ms)} ms, ${Math.round(peakMb)} MB`);
  }

  /** Memory is that of the apps together. */
  async measure<T>(arena: Arena, name: string, work: () => Promise<T>): Promise<T> {
    const startedAt = performance.now();
    const { result, peakMb } = await peakMbDuring(arena, work);
    this.add(name, performance.now() - startedAt, peakMb);
    return result;
  }

  /** Each pair is at a tenth and at this size. Work that is linear grows by ten or less. */
  grownFrom(tenth: Costs): Record<string, { ms: number[]; growth: number; peakMb: number[] }> {
    const grown = [...this.costs].map(([name, after]) => {
      const both = [tenth.costs.get(name) ?? { ms: NaN, peakMb: NaN }, after] as const;
      const pair = (figure: keyof Cost): number[] => both.map((cost) => Math.round(cost[figure]));
      return [name, { ms: pair('ms'), growth: after.ms / both[0].ms, peakMb: pair('peakMb') }] as const;
    });
    return Object.fromEntries(grown);
  }
}
