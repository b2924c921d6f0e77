import { auditArena, openArena } from '../runner/arena';
import { Buyers } from '../runner/buyers';
import { memoryByProcess, total } from '../runner/processes';
import type { Scenario } from '../runner/scenario';

const MOST_PER_SECOND = 400;
const STRETCHES = 10;
/** So the default of ten seconds gives ten stretches of a minute. */
const STRETCH_PER_SECOND_ASKED = 6;

interface Stretch {
  perSecond: number;
  p99Ms?: number;
  memoryMb: Record<string, number>;
}

export const soak: Scenario = {
  name: 'soak',
  summary: 'Ten minutes of purchases at half of peak: memory after the first minute over memory after the last',
  unit: 'MB',
  target: 0.8,
  async measure(run) {
    const arena = await openArena(run);
    const first = await Buyers.open(arena);
    const sprint = async (): Promise<number> => {
      await first.prepare(run.seconds * MOST_PER_SECOND);
      return (await first.buyFor(run.seconds)).value;
    };
    await sprint();
    const peakPerSecond = await sprint();

    // Everybody signs up beforehand, so that the server gets no rest between stretches.
    const seconds = run.seconds * STRETCH_PER_SECOND_ASKED;
    const crowds: Buyers[] = [];
    while (crowds.length < STRETCHES) crowds.push(await Buyers.open(arena));
    for (const buyers of crowds) await buyers.prepare(Math.ceil((seconds * peakPerSecond) / 2));
    const stretches: Stretch[] = [];
    for (const buyers of crowds) {
      const { value, p99Ms } = await buyers.buyFor(seconds, peakPerSecond / 2);
      stretches.push({ perSecond: value, p99Ms, memoryMb: await memoryByProcess(arena, 'VmRSS') });
      console.error(`Stretch ${stretches.length} of ${STRETCHES}: ${JSON.stringify(stretches.at(-1))}`);
    }
    await auditArena(arena);

    const [start, end] = [stretches[0], stretches.at(-1)] as [Stretch, Stretch];
    const [ours, reference] = [total(end.memoryMb), total(start.memoryMb)];
    const latency = { p99Ms: end.p99Ms, referenceP99Ms: start.p99Ms };
    return { ours, reference, ratio: reference / ours, ...latency, peakPerSecond, first: start, last: end };
  },
};
