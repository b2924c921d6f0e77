import { setTimeout as sleep } from 'node:timers/promises';

export interface Gathering {
  /** A batch leaves once nothing has joined it for this long. */
  lullMs: number;
  longestMs: number;
}

/** Gathers items for a moment, and hands them over one batch at a time, in order. */
export class Batches<Item> {
  private waiting: Item[] = [];
  private busy = false;

  constructor(
    private readonly gathering: Gathering,
    private readonly flush: (items: Item[]) => Promise<void>,
  ) {}

  get size(): number {
    return this.waiting.length;
  }

  add(items: Item[]): void {
    this.waiting.push(...items);
    if (!this.busy) void this.drain();
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.waiting.length > 0) {
      await this.gather();
      const batch = this.waiting;
      this.waiting = [];
      await this.flush(batch);
    }
    this.busy = false;
  }

  private async gather(): Promise<void> {
    const { lullMs, longestMs } = this.gathering;
    const lastLookAt = performance.now() + longestMs - lullMs;
    let before: number;
    do {
      before = this.size;
      await sleep(lullMs, undefined, { ref: false });
    } while (this.size > before && performance.now() < lastLookAt);
  }
}
