import { setTimeout as sleep } from 'node:timers/promises';
import { Gauge, type Registry } from 'prom-client';

const READ_DEADLINE_MS = 3000;

export interface Reading {
  value: number;
  labels?: Record<string, string>;
}

/** A gauge that is read at each scrape. If reading fails it is left out, and the other metrics still arrive. */
export function readGauge(
  registry: Registry,
  description: { name: string; help: string; labelNames?: string[] },
  read: () => Promise<Reading[]>,
): void {
  new Gauge({
    ...description,
    registers: [registry],
    async collect() {
      const readings = await Promise.race([read().catch(() => []), sleep(READ_DEADLINE_MS, [], { ref: false })]);
      this.reset();
      // Without labels, a gauge that was reset would report zero.
      this.remove({});
      for (const { labels = {}, value } of readings) this.set(labels, value);
    },
  });
}
