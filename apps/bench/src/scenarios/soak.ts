import { domainApps } from '@frontrow/contracts';
import { Database, openDataSource } from '@frontrow/database';
import { Redis } from 'ioredis';
import { auditArena, openArena, type Arena } from '../runner/arena';
import { Buyers } from '../runner/buyers';
import { median } from '../runner/compare';
import { CpuMeter, memoryByProcess, total } from '../runner/processes';
import type { Scenario } from '../runner/scenario';

const MOST_PER_SECOND = 400;
const SPRINT_SECONDS = 10;
const STRETCHES = 10;
/** So the default of ten seconds gives ten stretches of a minute. */
const STRETCH_PER_SECOND_ASKED = 6;

/** The keys that never expire, which should be the streams alone, and the longest of those. */
async function lastingKeys({ installation }: Arena): Promise<{ lastingRedisKeys: number; longestStream: number }> {
  const redis = new Redis(installation.redisUrl);
  const [, keys, expiring] = /keys=(\d+),expires=(\d+)/.exec(await redis.info('keyspace')) ?? [];
  const lengths = await Promise.all((await redis.keys('*{streams}*')).map((stream) => redis.xlen(stream)));
  redis.disconnect();
  return { lastingRedisKeys: Number(keys) - Number(expiring), longestStream: Math.max(...lengths) };
}

/** The outbox rows that some consumer has not swept past. Only those that all have passed can be pruned. */
async function unsweptRows({ installation }: Arena): Promise<number> {
  let unswept = 0;
  for (const app of domainApps) {
    const database = new Database(await openDataSource(installation.databaseUrls[app] ?? ''));
    const row = await database.row<{ count: number }>(
      `SELECT COUNT(*) AS count FROM outbox
       WHERE position IS NULL OR position > (SELECT IFNULL(MIN(position), 0) FROM outbox_reader)`,
    );
    unswept += row?.count ?? 0;
    await database.onApplicationShutdown();
  }
  return unswept;
}

export const soak: Scenario = {
  name: 'soak',
  summary: 'Ten minutes of purchases at half of peak: memory in the first three over memory in the last three',
  unit: 'MB',
  target: 0.8,
  async measure(run) {
    const arena = await openArena(run);
    const first = await Buyers.open(arena);
    const sprint = async (): Promise<number> => {
      await first.prepare(SPRINT_SECONDS * MOST_PER_SECOND);
      return (await first.buyFor(SPRINT_SECONDS)).value;
    };
    await sprint();
    const peakPerSecond = await sprint();

    // Everybody signs up beforehand, so that the server gets no rest between stretches. Each has a stadium of its own.
    const seconds = run.seconds * STRETCH_PER_SECOND_ASKED;
    const fans = Math.ceil((seconds * peakPerSecond) / 2);
    console.error(`The peak is ${Math.round(peakPerSecond)} purchases a second. Signing up ${STRETCHES * fans} fans…`);
    const crowds: Buyers[] = [];
    while (crowds.length < STRETCHES) crowds.push(await Buyers.open(arena));
    for (const buyers of crowds) await buyers.prepare(fans);

    const series: Record<string, number[]> = {};
    for (const [index, buyers] of crowds.entries()) {
      const cpu = new CpuMeter(arena);
      const { value, p99Ms = NaN, purchases } = await cpu.during(() => buyers.buyFor(seconds, peakPerSecond / 2));
      const memory = await memoryByProcess(arena, 'VmRSS');
      const figures = {
        perSecond: value,
        p99Ms,
        cpuMsPerPurchase: total(cpu.msPer(purchases)),
        totalMb: total(memory),
        ...Object.fromEntries(Object.entries(memory).map(([name, mb]) => [`${name}Mb`, mb])),
        ...(await lastingKeys(arena)),
      };
      const rounded = Object.entries(figures).map(([name, figure]) => [name, Number(figure.toFixed(1))] as const);
      for (const [name, figure] of rounded) (series[name] ??= []).push(figure);
      console.error(`Stretch ${index + 1} of ${STRETCHES}: ${rounded.map((pair) => pair.join(' ')).join(', ')}`);
    }
    const unsweptOutboxRows = await unsweptRows(arena);
    await auditArena(arena);

    const { totalMb = [], p99Ms = [] } = series;
    // The heap swings by 200 MB between collections, so a single reading says little.
    const [ours, reference] = [median(totalMb.slice(-3)), median(totalMb.slice(0, 3))];
    const latency = { p99Ms: p99Ms.at(-1), referenceP99Ms: p99Ms[0] };
    return {
      ours,
      reference,
      ratio: reference / ours,
      ...latency,
      peakPerSecond,
      unsweptOutboxRows,
      byStretch: series,
    };
  },
};
