import { setTimeout as sleep } from 'node:timers/promises';

/** Gathers items for a moment, and hands them over one batch at a time, in order. */
export class Batches<Item> {
  private waiting: Item[] = [];
  private busy = false;

  constructor(
    private readonly gatherMs: number,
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
      await sleep(this.gatherMs, undefined, { ref: false });
      const batch = this.waiting;
      this.waiting = [];
      await this.flush(batch);
    }
    this.busy = false;
  }
}
