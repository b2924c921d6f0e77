import { STADIUM_SEATS } from '@frontrow/e2e/support/stadium';
import { Baseline } from '../references/baseline';
import { auditArena, openArena, type Arena } from '../runner/arena';
import { compare } from '../runner/compare';
import { Crowd, shuffledPairs } from '../runner/crowd';
import { applyLoad, type Request } from '../runner/load';
import { CpuMeter } from '../runner/processes';
import type { Scenario } from '../runner/scenario';
import { pairedStadiumOnSale } from '../runner/stadiums';

const WARM_UP_SECONDS = 5;

type HoldRate = (seconds: number, apply?: typeof applyLoad) => ReturnType<typeof applyLoad>;

/** Measures one side: warm up, then fill one stadium after another for as long as `mostPerSecond` could need. */
function holdRate(port: number, mostPerSecond: number, newStadium: () => Promise<Request[]>): HoldRate {
  const fill: HoldRate = async (seconds, apply = applyLoad) => {
    let requests: Request[] = [];
    while (requests.length < seconds * mostPerSecond) requests = requests.concat(await newStadium());
    return apply({ port, requests, seconds, correct: [200] });
  };
  let warm: Promise<unknown> | undefined;
  return async (seconds, apply) => {
    await (warm ??= fill(WARM_UP_SECONDS));
    return fill(seconds, apply);
  };
}

export function ourHoldRate(arena: Arena): HoldRate {
  const crowd = new Crowd(arena);
  return holdRate(arena.port, 15_000, async () => {
    const { show, seats } = await pairedStadiumOnSale(arena);
    return shuffledPairs(STADIUM_SEATS).map((pair) =>
      crowd.newHold(show, { seats: pair.map((index) => seats[index] ?? -1) }),
    );
  });
}

export function baselineHoldRate(baseline: Baseline): HoldRate {
  return holdRate(baseline.port, 6000, () => baseline.holdsInNewShow(shuffledPairs(STADIUM_SEATS)));
}

export const holds: Scenario = {
  name: 'holds',
  summary: 'Each fan holds two free seats, against the baseline',
  unit: 'holds/s',
  target: 2.5,
  async measure(run) {
    const arena = await openArena(run);
    const ours = ourHoldRate(arena);
    const theirs = baselineHoldRate(await Baseline.start(arena, run.lifetime));
    const cpu = new CpuMeter(arena);
    let held = 0;
    const metered: typeof applyLoad = async (load) => {
      const sample = await cpu.during(() => applyLoad(load));
      held += sample.statuses[200] ?? 0;
      return sample;
    };
    const result = await compare({
      ...run,
      ours: () => ours(run.seconds, metered),
      reference: () => theirs(run.seconds),
    });
    await auditArena(arena);
    return { ...result, cpuMsPer1000Holds: cpu.msPer(held / 1000) };
  },
};
