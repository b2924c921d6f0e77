import { setTimeout as sleep } from 'node:timers/promises';
import { audit, describeFinding, Facts, type Purchase } from '@frontrow/promises';
import type { Crowd } from '../crowd/crowd';
import type { Run, Violation } from '../runner/drill';
import type { DrillStage } from '../runner/drill-stage';
import { ChannelBooks } from './channel-books';
import { checkTold } from './check-told';

/** Stored data is audited whole after every drill, but a finding is held only against the first that meets it. */
const reported = new WeakMap<DrillStage, Set<string>>();

/** Compares what the fans were told, the channels' ledger and the databases. Work in flight gets `patienceMs`. */
export async function checkPromises(run: Run, crowd: Crowd, patienceMs: number): Promise<Violation[]> {
  return (await Promise.all([auditStage(run, patienceMs), compareRecords(run, crowd, patienceMs)])).flat();
}

export async function auditStage({ stage, signal }: Run, patienceMs: number): Promise<Violation[]> {
  const known = reported.get(stage) ?? new Set();
  reported.set(stage, known);
  const { findings } = await audit(stage.facts, { patienceMs, signal });
  const news = findings.map((each) => ({ promise: each.promise, detail: describeFinding(each) }));
  return news
    .filter(({ detail }) => !known.has(detail) && known.add(detail))
    .map(({ promise, detail }) => ({ promise, detail: detail.slice(`${promise}: `.length) }));
}

async function compareRecords({ stage, signal }: Run, crowd: Crowd, patienceMs: number): Promise<Violation[]> {
  const giveUpAt = Date.now() + patienceMs;
  const facts = new Facts(stage.facts);
  const toldOf = new Map(crowd.told.flatMap((told) => (told.order ? [[told.order.id, told] as const] : [])));
  const watched = new Map<string, Purchase>([...toldOf.keys()].map((orderId) => [orderId, { orderId }]));
  for await (const purchase of facts.purchases()) {
    if (watched.has(purchase.orderId)) watched.set(purchase.orderId, purchase);
  }

  const found = new Map<string, Violation[]>();
  for (;;) {
    const books = new ChannelBooks(await stage.sandbox.ledger());
    for (const [orderId, purchase] of watched) {
      const told = toldOf.get(orderId) ?? {};
      const violations = [...checkTold(told, purchase), ...books.check(purchase, told.paymentId)];
      found.set(orderId, violations);
      // Only money can still be on its way. What a fan was told must be true at the first look.
      const mayPass = violations.length > 0 && violations.every(({ promise }) => promise === 'paid-is-served');
      if (!mayPass) watched.delete(orderId);
    }
    if (watched.size === 0 || Date.now() >= giveUpAt) return [...found.values()].flat();
    await sleep(500, undefined, { signal });
    for (const orderId of watched.keys()) {
      for await (const purchase of facts.purchases(orderId)) watched.set(orderId, purchase);
    }
  }
}
