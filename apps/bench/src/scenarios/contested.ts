import { Baseline } from '../references/baseline';
import { auditArena, openArena } from '../runner/arena';
import { compare, type Sample } from '../runner/compare';
import { Crowd, shuffledPairs } from '../runner/crowd';
import { applyLoad, type Request } from '../runner/load';
import type { Scenario } from '../runner/scenario';
import { pairedStadiumOnSale } from '../runner/stadiums';

const PAIRS_OF_SEATS = 500;
const MOST_PER_SECOND = 30_000;
const WARM_UP_SECONDS = 2;

/** Every request is another fan's, so no rate limit spares either side any work. */
async function rush(port: number, seconds: number, ask: (wishes: number[][]) => Promise<Request[]>): Promise<Sample> {
  const rounds = Math.ceil((seconds * MOST_PER_SECOND) / PAIRS_OF_SEATS);
  const wishes = Array.from({ length: rounds }, () => shuffledPairs(2 * PAIRS_OF_SEATS)).flat();
  const sample = await applyLoad({ port, seconds, requests: await ask(wishes), correct: [200, 409] });
  const winners = sample.statuses[200];
  if (winners !== PAIRS_OF_SEATS) throw new Error(`${winners} fans won ${PAIRS_OF_SEATS} pairs of seats.`);
  return sample;
}

export const contested: Scenario = {
  name: 'contested',
  summary: 'Everyone wants the same 500 pairs of seats, against the baseline',
  unit: 'answers/s',
  target: 3,
  async measure(run) {
    const arena = await openArena(run);
    const baseline = await Baseline.start(arena, run.lifetime);
    const crowd = new Crowd(arena);
    const ours = (seconds: number = run.seconds): Promise<Sample> =>
      rush(arena.port, seconds, async (wishes) => {
        const { show, seats } = await pairedStadiumOnSale(arena);
        return wishes.map((pair) => crowd.newHold(show, { seats: pair.map((index) => seats[index] ?? -1) }));
      });
    const reference = (seconds: number = run.seconds): Promise<Sample> =>
      rush(baseline.port, seconds, (wishes) => baseline.holdsInNewShow(wishes));

    for (const side of [ours, reference]) await side(WARM_UP_SECONDS);
    const result = await compare({ ...run, ours, reference });
    await auditArena(arena);
    return result;
  },
};
