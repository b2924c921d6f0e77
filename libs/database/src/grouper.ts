import { Outage } from './errors';

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

export interface GroupBounds {
  groupSize: number;
  waiting: number;
  /** A further writer starts only for a full group, so that MySQL and this process work at the same time. */
  writers?: number;
}

/**
 * Group commit: whatever arrives while one group is being written shares the next.
 * There is no timer, so a lone request waits for nobody. `write` answers each item by its position.
 */
export class Grouper<Item, Result> {
  private readonly waiting: Waiting<Item, Result>[] = [];
  private writers = 0;

  constructor(
    private readonly write: (items: Item[]) => Promise<Result[]>,
    private readonly bounds: GroupBounds = { groupSize: 500, waiting: 5000 },
  ) {}

  submit(item: Item): Promise<Result> {
    if (this.waiting.length >= this.bounds.waiting) return Promise.reject(new Outage('Too many writes are waiting.'));
    const result = new Promise<Result>((resolve, reject) => this.waiting.push({ item, resolve, reject }));
    const { groupSize, writers = 1 } = this.bounds;
    if (this.writers === 0 || (this.writers < writers && this.waiting.length >= groupSize * this.writers)) {
      this.writers++;
      setImmediate(() => void this.drain());
    }
    return result;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      const group = this.waiting.splice(0, this.bounds.groupSize);
      try {
        const results = await this.write(group.map(({ item }) => item));
        group.forEach(({ resolve }, index) => resolve(results[index] as Result));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.writers--;
  }
}
