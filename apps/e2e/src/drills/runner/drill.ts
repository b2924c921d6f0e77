import type { Shape } from '@frontrow/cli';
import type { Settings } from '@frontrow/contracts/user';
import type { PromiseName } from '@frontrow/promises';
import type { DrillStage } from './drill-stage';
import type { Random } from './random';

export const RECOVERY_LIMIT_MS = 30_000;

export interface Violation {
  /** The last two are not promises to fans, but what the drills ask of recovery and of a rolling restart. */
  promise: PromiseName | 'told-is-true' | 'same-score' | 'recovers' | 'no-request-fails';
  detail: string;
}

export interface Run {
  /** Shared with the drills that follow: make a show of your own, and leave every part running. */
  stage: DrillStage;
  random: Random;
  /** The least that this drill should place. */
  orders: number;
  signal: AbortSignal;
  recoveryLimitMs: number;
  /** On top of those that the drills' fans need. */
  settings?: Partial<Settings>;
}

export interface Outcome {
  violations: Violation[];
  orders?: number;
  /** From the fault's end. */
  recoveryMs?: number;
  /** Printed beside the result. */
  figures?: Record<string, number>;
}

export interface Drill {
  name: string;
  summary: string;
  /** For a drill that has no meaning in the other shape. */
  only?: Shape;
  /** How many it places: a number of its own, or a share of what the run still needs. */
  orders?: number | 'share';
  run(run: Run): Promise<Outcome>;
}
