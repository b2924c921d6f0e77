import { setTimeout as sleep } from 'node:timers/promises';
import type { ShowSetup } from '@frontrow/contracts/match';
import { holdSeats, readAvailability } from '@frontrow/contracts/ticket';
import { STADIUM_SEATS } from '@frontrow/e2e/support/stadium';
import { Baseline } from '../references/baseline';
import { emptyRouteRate } from '../references/empty-route';
import { auditArena, openArena, type Arena } from '../runner/arena';
import { compare, type Sample } from '../runner/compare';
import { Crowd, shuffledPairs } from '../runner/crowd';
import { applyLoad } from '../runner/load';
import type { Scenario } from '../runner/scenario';
import { stadiumOnSale } from '../runner/stadiums';

const SEATS_A_SECOND = 500;
const SEATS_A_HOLD = 4;
const TICKS_A_SECOND = 5;

/** Holds 500 seats each second until it is told to stop, and returns how many a second it reached. */
async function churn(arena: Arena, crowd: Crowd, show: ShowSetup, signal: AbortSignal): Promise<number> {
  const pairs = shuffledPairs(STADIUM_SEATS);
  const holds: Promise<unknown>[] = [];
  const startedAt = Date.now();
  const elapsedSeconds = (): number => (Date.now() - startedAt) / 1000;
  while (!signal.aborted) {
    while (holds.length * SEATS_A_HOLD < elapsedSeconds() * SEATS_A_SECOND) {
      const body = { seats: pairs.splice(-SEATS_A_HOLD / 2).flat() };
      holds.push(
        arena.actors.anyone.expect(holdSeats, { params: { showId: show.id }, body, headers: crowd.newFan(show) }),
      );
    }
    await sleep(1000 / TICKS_A_SECOND);
  }
  return ((await Promise.all(holds)).length * SEATS_A_HOLD) / elapsedSeconds();
}

/** Pollers ask once a second for what has changed since the version that they were last given. */
async function poll(arena: Arena, crowd: Crowd, seconds: number): Promise<Sample & { seatsPerSecond: number }> {
  const show = await stadiumOnSale(arena);
  const stop = new AbortController();
  const churning = churn(arena, crowd, show, stop.signal);
  const versionNow = async (): Promise<string> =>
    (await arena.actors.anyone.expect(readAvailability, { params: { showId: show.id } })).version;

  const samples: Sample[] = [];
  let since = await versionNow();
  await sleep(1000);
  for (let second = 0; second < seconds; second++) {
    const requests = [
      { path: `/api/shows/${show.id}/availability?since=${since}`, headers: { 'accept-encoding': 'gzip' } },
    ];
    since = await versionNow();
    samples.push(await applyLoad({ port: arena.port, requests, seconds: 1, loop: true, correct: [200] }));
  }
  stop.abort();
  return {
    value: samples.reduce((sum, { value }) => sum + value, 0) / seconds,
    p99Ms: Math.max(...samples.map(({ p99Ms = 0 }) => p99Ms)),
    seatsPerSecond: await churning,
  };
}

export const availability: Scenario = {
  name: 'availability',
  summary: 'Polling 62,196 seats while 500 change each second, against an empty route',
  unit: 'polls/s',
  target: 0.6,
  async measure(run) {
    const arena = await openArena(run);
    const baseline = await Baseline.start(arena, run.lifetime);
    const crowd = new Crowd(arena);
    const ours = (seconds: number = run.seconds): Promise<Sample> => poll(arena, crowd, seconds);
    const reference = (seconds: number = run.seconds): Promise<Sample> => emptyRouteRate(baseline, seconds);
    for (const side of [ours, reference]) await side(2);
    const result = await compare({ ...run, ours, reference });
    await auditArena(arena);
    return result;
  },
};
