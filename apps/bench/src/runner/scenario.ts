import type { Lifetime } from '@frontrow/cli/process/lifetime';
import type { Shape } from '@frontrow/cli/cluster/start-processes';
import type { Comparison } from './compare';

export interface Run {
  /** A scratch folder, deleted afterwards. */
  dir: string;
  lifetime: Lifetime;
  shape: Shape;
  /** How long each side of a pair is measured. */
  seconds: number;
  pairs: number;
  /** Instead of a scenario's own number of spectators. */
  sockets?: number;
  /** False leaves out the `frontrow` commands, which take minutes on a full installation. */
  commands: boolean;
}

export interface Scenario {
  name: string;
  /** What is measured, and against what. */
  summary: string;
  unit: string;
  target: number;
  /** Any further figures are printed too. */
  measure(run: Run): Promise<Comparison & Record<string, unknown>>;
}
