import { setTimeout as sleep } from 'node:timers/promises';
import { findingKinds, type Finding } from './findings';
import type { Check, Subject } from './subjects';

const LEAST_LOOKS = 2;
const LONGEST_PAUSE_MS = 5000;

export interface Suspect extends Subject {
  check: Check;
}

/**
 * Apps are read one after another while they work, so a first look can see what never was, and what is about to pass.
 * A finding stands only if every later look finds it too. Those that may pass are watched for `patienceMs`.
 */
export async function confirm(suspects: Suspect[], patienceMs: number, signal?: AbortSignal): Promise<Finding[]> {
  const giveUpAt = Date.now() + patienceMs;
  const mayPass = ({ findings }: Suspect): boolean => findings.some(({ kind }) => findingKinds[kind].passing);
  let watched = suspects;
  for (let looks = 1; watched.length > 0; looks++) {
    const isLast = Date.now() >= giveUpAt;
    for (const suspect of watched) await lookAgain(suspect);
    watched = watched.filter((suspect) =>
      looks < LEAST_LOOKS ? suspect.findings.length > 0 : !isLast && mayPass(suspect),
    );
    const pauseMs = Math.min(50 * 2 ** looks, LONGEST_PAUSE_MS, giveUpAt - Date.now());
    if (watched.length > 0 && pauseMs > 0) await sleep(pauseMs, undefined, { signal });
  }
  return suspects.flatMap(({ findings }) => findings);
}

async function lookAgain(suspect: Suspect): Promise<void> {
  const still = new Set<string>();
  for await (const { findings } of suspect.check(suspect.id))
    for (const each of findings) still.add(JSON.stringify(each));
  suspect.findings = suspect.findings.filter((each) => still.has(JSON.stringify(each)));
}
