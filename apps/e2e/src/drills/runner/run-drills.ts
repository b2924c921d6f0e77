import { once } from 'node:events';
import { causeOf, type Shape } from '@frontrow/cli';
import { RECOVERY_LIMIT_MS, type Drill, type Outcome } from './drill';
import { startDrillStage } from './drill-stage';
import { Random } from './random';

/** A purchase costs a cluster on one machine several times as much, and its many drills overshoot their shares. */
const WEIGHTS: Record<Shape, number> = { box: 7, cluster: 1 };
const MOST_PRINTED = 10;

export interface Plan {
  shapes: Shape[];
  seed: number;
  /** The least, over all drills and shapes. */
  orders: number;
  program: string;
  signal: AbortSignal;
}

interface Result extends Outcome {
  drill: string;
  shape: Shape;
  seconds: number;
}

export interface Report {
  drills: number;
  violations: number;
  orders: number;
  broken: Record<string, number>;
  slowestRecoveryMs: number;
  seed: number;
  seconds: number;
  results: Result[];
}

/** The shapes run side by side, since each spends much of its time waiting for something to come back. */
export async function runDrills(drills: Drill[], plan: Plan): Promise<Report> {
  const startedAt = Date.now();
  const drillsFor = (shape: Shape): Drill[] => drills.filter(({ only = shape }) => only === shape);
  const shapes = plan.shapes.filter((shape) => drillsFor(shape).length > 0);
  const weight = sum(shapes.map((shape) => WEIGHTS[shape]));
  const ended = await Promise.allSettled(
    shapes.map((shape) => runOnOneStage(drillsFor(shape), shape, (plan.orders * WEIGHTS[shape]) / weight, plan)),
  );
  const results = ended.flatMap((each) => {
    if (each.status === 'rejected') throw each.reason;
    return each.value;
  });

  const broken: Report['broken'] = {};
  for (const { promise } of results.flatMap(({ violations }) => violations))
    broken[promise] = (broken[promise] ?? 0) + 1;
  return {
    drills: results.length,
    violations: sum(Object.values(broken)),
    orders: sum(results.map(({ orders = 0 }) => orders)),
    broken,
    slowestRecoveryMs: Math.max(0, ...results.map(({ recoveryMs = 0 }) => recoveryMs)),
    seed: plan.seed,
    seconds: secondsSince(startedAt),
    results,
  };
}

async function runOnOneStage(drills: Drill[], shape: Shape, ordersInAll: number, plan: Plan): Promise<Result[]> {
  const { seed, signal } = plan;
  const orders = shareOf(ordersInAll, drills);
  const interrupted = once(signal, 'abort').then((): Outcome => ({ violations: [] }));
  const stage = await startDrillStage(shape, plan.program);
  const results: Result[] = [];
  try {
    for (const drill of drills) {
      signal.throwIfAborted();
      const startedAt = Date.now();
      const random = new Random(`${seed}/${shape}/${drill.name}`);
      const running = drill
        .run({ stage, random, orders, signal, recoveryLimitMs: RECOVERY_LIMIT_MS })
        .catch(unfinished);
      const outcome = await Promise.race([running, interrupted]);
      signal.throwIfAborted();
      const result = { drill: drill.name, shape, ...outcome, seconds: secondsSince(startedAt) };
      console.error(describe(result));
      results.push(result);
    }
    return results;
  } finally {
    await stage.stop();
  }
}

function shareOf(ordersInAll: number, drills: Drill[]): number {
  const fixed = sum(drills.map(({ orders }) => (typeof orders === 'number' ? orders : 0)));
  const sharers = drills.filter(({ orders }) => orders === 'share').length;
  return Math.ceil(Math.max(ordersInAll - fixed, 0) / (sharers || 1));
}

function unfinished(error: unknown): Outcome {
  return { violations: [{ promise: 'recovers', detail: `The drill could not finish: ${causeOf(error)}` }] };
}

function describe({ drill, shape, violations, orders, recoveryMs, figures, seconds }: Result): string {
  const measured = Object.entries({ violations: violations.length, orders, recoveryMs, ...figures, seconds });
  const columns = measured.flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value}`));
  const details = violations.slice(0, MOST_PRINTED).map(({ promise, detail }) => `  ${promise}: ${detail}`);
  return [`${shape.padEnd(8)}${drill.padEnd(24)}${columns.join(', ')}`, ...details].join('\n');
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function secondsSince(startedAt: number): number {
  return Math.round((Date.now() - startedAt) / 1000);
}
