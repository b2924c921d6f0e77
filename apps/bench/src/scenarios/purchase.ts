import { PRETIX_VERSION, startPretix } from '../references/pretix/pretix';
import { auditArena, openArena } from '../runner/arena';
import { Buyers } from '../runner/buyers';
import { compare, type Sample } from '../runner/compare';
import { CpuMeter } from '../runner/processes';
import type { Scenario } from '../runner/scenario';

const MOST_PER_SECOND = 400;
const WARM_UP_SECONDS = 8;

export const purchase: Scenario = {
  name: 'purchase',
  summary: 'Hold, order, Alipay link, signed callback and tickets, against a paid order in pretix',
  unit: 'purchases/s',
  target: 10,
  async measure(run) {
    const pretixRate = await startPretix(run);
    const arena = await openArena(run);
    const buyers = await Buyers.open(arena);
    await buyers.prepare(WARM_UP_SECONDS * MOST_PER_SECOND);
    await buyers.buyFor(WARM_UP_SECONDS);
    await pretixRate(WARM_UP_SECONDS);

    const cpu = new CpuMeter(arena);
    let purchases = 0;
    const ours = async (): Promise<Sample> => {
      await buyers.prepare(run.seconds * MOST_PER_SECOND);
      const sample = await cpu.during(() => buyers.buyFor(run.seconds));
      purchases += sample.purchases;
      return sample;
    };
    const result = await compare({ ...run, ours, reference: () => pretixRate(run.seconds) });
    await auditArena(arena);
    return { ...result, peer: `pretix ${PRETIX_VERSION}`, cpuMsPerPurchase: cpu.msPer(purchases) };
  },
};
