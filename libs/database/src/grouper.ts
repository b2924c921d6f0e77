import { Outage } from './errors';

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

export interface GroupBounds {
  groupSize: number;
  waiting: number;
}

/**
 * Group commit: whatever arrives while one group is being written shares the next.
 * There is no timer, so a lone request waits for nobody. `write` answers each item by its position.
 */
export class Grouper<Item, Result> {
  private readonly waiting: Waiting<Item, Result>[] = [];
  private busy = false;

  constructor(
    private readonly write: (items: Item[]) => Promise<Result[]>,
    private readonly bounds: GroupBounds = { groupSize: 500, waiting: 5000 },
  ) {}

  submit(item: Item): Promise<Result> {
    if (this.waiting.length >= this.bounds.waiting) return Promise.reject(new Outage('Too many writes are waiting.'));
    if (!this.busy) {
      this.busy = true;
      setImmediate(() => void this.drain());
    }
    return new Promise((resolve, reject) => this.waiting.push({ item, resolve, reject }));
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
    this.busy = false;
  }
}
