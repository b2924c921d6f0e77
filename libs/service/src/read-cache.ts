import { LRUCache } from 'lru-cache';

/**
 * A cache for hot reads: one refill at a time for a key, and jittered expiry so that keys do not expire together.
 * "Not found" is cached like any other answer, so made-up ids cost the database no more than real ones.
 */
export class ReadCache<Value> {
  private readonly entries: LRUCache<string, { value: Value }>;

  constructor(read: (key: string) => Promise<Value>, { ttlMs, max }: { ttlMs: number; max: number }) {
    this.entries = new LRUCache({
      max,
      ttl: ttlMs,
      // Readers of a key that is dropped in mid-refill still get their answer.
      ignoreFetchAbort: true,
      fetchMethod: async (key, _stale, { options }) => {
        options.ttl = Math.ceil(ttlMs * (0.8 + 0.2 * Math.random()));
        return { value: await read(key) };
      },
    });
  }

  async get(key: string): Promise<Value> {
    return (this.entries.get(key) ?? (await this.entries.forceFetch(key))).value;
  }

  forget(key: string): void {
    this.entries.delete(key);
  }

  forgetAll(): void {
    this.entries.clear();
  }
}
