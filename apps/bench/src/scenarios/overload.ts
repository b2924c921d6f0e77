import { setTimeout as sleep } from 'node:timers/promises';
import { Buyer } from '@frontrow/e2e/support/buy';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import { auditArena, openArena, type Arena } from '../runner/arena';
import { compare, type Sample } from '../runner/compare';
import { applyLoad, CONNECTIONS } from '../runner/load';
import type { Scenario } from '../runner/scenario';
import { ourHoldRate } from './holds';

const CALLBACKS = 100;

/** Paid orders whose callbacks are still to be sent. Each is sent once, and returns whether it was acknowledged. */
async function heldBackCallbacks(arena: Arena): Promise<(() => Promise<boolean>)[]> {
  const { show } = await createShowOnSale(arena);
  const callbacks = [];
  for (let seat = 0; seat < CALLBACKS; seat++) {
    const buyer = new Buyer(arena, show);
    const order = await buyer.order(await buyer.hold({ seats: [seat] }));
    const trade = await arena.sandbox.pay(await buyer.paymentLink(order), { notify: false });
    callbacks.push(async () => (await arena.sandbox.sendCallback(trade)).every(({ acknowledged }) => acknowledged));
  }
  return callbacks;
}

export const overload: Scenario = {
  name: 'overload',
  summary: 'Five times the connections of `holds`, with payment callbacks among them, against `holds`',
  unit: 'holds/s',
  target: 0.8,
  async measure(run) {
    const arena = await openArena(run);
    const rate = ourHoldRate(arena);
    const counts = { shed: 0, callbacks: 0, callbacksLost: 0 };
    const ours = (): Promise<Sample> =>
      rate(run.seconds, async (load) => {
        const gapMs = (1000 * run.seconds) / CALLBACKS;
        const sending = (await heldBackCallbacks(arena)).map((send, index) => sleep(index * gapMs).then(send));
        const sample = await applyLoad({ ...load, connections: 5 * CONNECTIONS, retryAfterMs: 1000 });
        counts.shed += sample.statuses[503] ?? 0;
        counts.callbacks += sending.length;
        counts.callbacksLost += (await Promise.all(sending)).filter((isTaken) => !isTaken).length;
        return sample;
      });
    const result = await compare({ ...run, ours, reference: () => rate(run.seconds) });
    await auditArena(arena);
    return { ...result, ...counts };
  },
};
