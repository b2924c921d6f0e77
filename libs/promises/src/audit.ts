import { confirm, type Suspect } from './confirm';
import { Facts, type FactSource } from './facts';
import { findingKinds, promiseNames, type Finding, type PromiseName } from './findings';
import { checksOver, type Check, type SubjectKind } from './subjects';

/** An audit stops at this many, so that ruined data costs no more time or memory than sound data. */
export const MOST_FINDINGS = 1000;

export interface AuditOptions {
  /** The apps are doing no work, so what is unfinished cannot be held against them. */
  stopped?: boolean;
  /** How long unfinished work may take before it is a breach. `paid-is-served` allows a minute. */
  patienceMs?: number;
  pageSize?: number;
  signal?: AbortSignal;
}

export interface AuditReport {
  violations: number;
  promises: Record<PromiseName, number>;
  findings: Finding[];
  /** False if it stopped at `MOST_FINDINGS`. */
  complete: boolean;
  checked: Record<SubjectKind, number>;
  /** Steps that a stopped installation will take when it next starts. */
  unfinished: number;
}

/** Checks the promises against what the apps have stored, in one pass over each kind of fact. */
export async function audit(source: FactSource, options: AuditOptions = {}): Promise<AuditReport> {
  const { stopped = false, patienceMs = 60_000, pageSize, signal } = options;
  const checked = { shows: 0, holds: 0, orders: 0 };
  let unfinished = 0;
  let found: Finding[] = [];
  const suspects: Suspect[] = [];
  const judgeSuspects = async (): Promise<void> => {
    found = found.concat(await confirm(suspects.splice(0), stopped ? 0 : patienceMs, signal));
  };
  const report = (complete: boolean): AuditReport => {
    const findings = found.slice(0, MOST_FINDINGS);
    const counts = promiseNames.map((name) => [name, findings.filter(({ promise }) => promise === name).length]);
    const promises = Object.fromEntries(counts) as AuditReport['promises'];
    return { violations: findings.length, promises, findings, complete, checked, unfinished };
  };

  for (const [kind, check] of Object.entries(checksOver(new Facts(source, pageSize))) as [SubjectKind, Check][]) {
    for await (const subject of check()) {
      signal?.throwIfAborted();
      checked[kind]++;
      const findings = subject.findings.filter((each) => !(stopped && findingKinds[each.kind].passing));
      unfinished += subject.findings.length - findings.length;
      if (findings.length > 0) suspects.push({ id: subject.id, findings: findings.slice(0, MOST_FINDINGS), check });
      if (suspects.length < MOST_FINDINGS) continue;
      await judgeSuspects();
      if (found.length >= MOST_FINDINGS) return report(false);
    }
  }
  await judgeSuspects();
  return report(found.length < MOST_FINDINGS);
}
