import type { Board, Report, TeamSlot } from '@frontrow/score';
import type { Objection } from '../scores/rules';

/** What an adapter may know of the match. It remembers nothing itself, so any instance can take any post. */
export interface Scene {
  board: Board;
  bestOf: number;
  /** The slot of the first of two teams: by either's names, or else as the operator set it. */
  slotOfFirst(first: unknown[], second: unknown[]): TeamSlot;
}

/** Turns one post into a report keyed by slot. An empty report changes nothing. */
export type Adapter = (scene: Scene) => (Report & { version?: number }) | Objection;

export function otherSlot(slot: TeamSlot): TeamSlot {
  return slot === 0 ? 1 : 0;
}

export function bySlot<T>(slotOfFirst: TeamSlot, first: T, second: T): [T, T] {
  return slotOfFirst === 0 ? [first, second] : [second, first];
}

export function isCount(value: unknown, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
}
