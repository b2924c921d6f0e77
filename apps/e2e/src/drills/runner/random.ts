import { createHash } from 'node:crypto';

/** Choices that follow from a seed. Each actor forks its own, so that timing cannot change what it chooses. */
export class Random {
  private draws = 0;

  constructor(readonly seed: string) {}

  fork(name: string | number): Random {
    return new Random(`${this.seed}/${name}`);
  }

  below(limit: number): number {
    return createHash('sha256').update(`${this.seed}#${this.draws++}`).digest().readUInt32BE() % limit;
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }
}
