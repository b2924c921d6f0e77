import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { readAvailability } from '@frontrow/contracts/ticket';
import { changeSettings, defaultSettings, readSettings, type Settings } from '@frontrow/contracts/user';
import { eventually } from '../../support/eventually';
import { createShowOnSale, type ShowOptions } from '../../support/shows';
import { stadiumLayout } from '../../support/stadium';
import { checkPromises } from '../checker/check-promises';
import { Crowd } from '../crowd/crowd';
import type { Drill, Run } from './drill';

/** Short deadlines, so that abandoned holds and orders end while faults strike. */
const SETTINGS: Partial<Settings> = {
  holdTtlMs: 8000,
  orderTtlMs: 15_000,
  minPaymentWindowMs: 0,
  purchaseWritesPerSecond: 100,
  sweepDelayMs: defaultSettings.sweepDelayMs,
};
const SETTINGS_SPREAD_MS = 2000;

export interface Scene extends Run {
  crowd: Crowd;
}

export interface Fault extends Pick<Drill, 'name' | 'summary' | 'only'>, Pick<Run, 'settings'> {
  /** Resolves at the fault's end, with whatever it struck running again. Nothing may help the system after that. */
  strike(scene: Scene): Promise<void>;
}

/** A drill in which a crowd uses a new show before, during and after a fault, and is then compared with the records. */
export function underFault({ strike, settings, ...heading }: Fault): Drill {
  return {
    ...heading,
    orders: 'share',
    async run(run) {
      const { stage, orders, recoveryLimitMs } = run;
      const [{ show, layout }] = await Promise.all([
        createShowOnSale(stage, showFor(orders)),
        settle(stage, { ...SETTINGS, ...settings, ...run.settings }),
      ]);
      // Each copy of `ticket` hears of a new sale within a second of the first.
      for (const { url } of stage.copiesOf('ticket')) {
        await eventually(() =>
          stage.actors.fan(undefined, url).expect(readAvailability, { params: { showId: show.id } }),
        );
      }
      const crowd = new Crowd(run, show, layout.seats.x.length);
      try {
        await crowd.warmUp();
        await strike({ ...run, crowd });
        const endedAt = Date.now();
        const [isServing] = await Promise.all([crowd.recover(), stage.connected(recoveryLimitMs)]);
        const recoveryMs = Date.now() - endedAt;
        await crowd.finish(isServing);

        const violations = [...crowd.violations];
        if (!isServing) violations.push({ promise: 'recovers', detail: `Fans still waited after ${recoveryMs} ms` });
        const patienceMs = Math.max(endedAt + recoveryLimitMs - Date.now(), isServing ? recoveryLimitMs / 2 : 0);
        violations.push(...(await checkPromises(run, crowd, patienceMs)));
        return { violations, orders: crowd.orders, recoveryMs, figures: crowd.figures };
      } finally {
        await crowd.disperse();
      }
    },
  };
}

/** Apps hear of a change one by one, and a fan who came meanwhile would meet a mix of old and new deadlines. */
async function settle({ admin }: Run['stage'], changes: Partial<Settings>): Promise<void> {
  const before = await admin.expect(readSettings);
  if (isDeepStrictEqual(before, { ...before, ...changes })) return;
  await admin.expect(changeSettings, { body: { changes } });
  await sleep(SETTINGS_SPREAD_MS);
}

/** With seats to spare, since fans go on arriving for as long as the fault lasts. */
function showFor(orders: number): ShowOptions {
  return { plan: stadiumLayout(3000 + 3 * orders) };
}
