import { setTimeout as sleep } from 'node:timers/promises';
import type { Part } from '@frontrow/cli';
import type { Random } from '../runner/random';

/** Long enough for breakers to open and for locks to lapse. */
export function outageMs(random: Random): number {
  return 2000 + random.below(1000);
}

export async function killAndRestart(part: Part, random: Random): Promise<void> {
  await part.kill();
  await sleep(outageMs(random));
  await part.start();
}
