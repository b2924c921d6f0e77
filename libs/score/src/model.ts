export const playStatuses = [
  'scheduled',
  'live',
  'break',
  'interrupted',
  'postponed',
  'finished',
  'cancelled',
] as const;
export type PlayStatus = (typeof playStatuses)[number];

/** What a scorer is offered. The match lifecycle decides, and a test holds the two together. */
export const nextStatuses: Record<PlayStatus, PlayStatus[]> = {
  scheduled: ['live', 'postponed', 'finished', 'cancelled'],
  live: ['break', 'interrupted', 'finished', 'cancelled'],
  break: ['live', 'interrupted', 'finished', 'cancelled'],
  interrupted: ['live', 'postponed', 'finished', 'cancelled'],
  postponed: ['scheduled', 'cancelled'],
  finished: [],
  cancelled: [],
};

/** A team, by its slot in the match. Sides (CT and T, blue and red) change; slots never do. */
export type TeamSlot = 0 | 1;
export type Pair<T = number> = [T, T];

export interface Board {
  status: PlayStatus;
  /** The game being played or last played, from 1. */
  game: number;
  /** Games won. */
  series: Pair;
  /** Rounds or kills in this game. */
  points: Pair;
}

export const matchEventKinds = ['status', 'game-started', 'point', 'game-won', 'correction'] as const;

/** What happened, with the whole board after it. So the last event is the score, and a snapshot is a few events. */
export interface Happening extends Board {
  kind: (typeof matchEventKinds)[number];
  /** Who scored or won. */
  team?: TeamSlot;
}

export interface MatchEvent extends Happening {
  /** From 1, with no gaps. Order comes from this alone. */
  seq: number;
  /** The server's clock, in Unix milliseconds. */
  at: number;
}

/** How many events a new viewer is given, and how far back a returning one can resume. */
export const SNAPSHOT_EVENTS = 20;
export const RESUMABLE_EVENTS = 100;

export function isInPlay(status: PlayStatus): boolean {
  return status === 'live' || status === 'break' || status === 'interrupted';
}

export function hasEnded(status: PlayStatus): boolean {
  return status === 'finished' || status === 'cancelled';
}

export function boardAfter(last: Board | undefined): Board {
  const { status = 'scheduled', game = 1, series = [0, 0], points = [0, 0] } = last ?? {};
  return { status, game, series, points };
}

export function total([first, second]: Pair): number {
  return first + second;
}

export function plusOne([first, second]: Pair, team: TeamSlot): Pair {
  return team === 0 ? [first + 1, second] : [first, second + 1];
}

export function leaderOf([first, second]: Pair): TeamSlot | undefined {
  if (first === second) return undefined;
  return first > second ? 0 : 1;
}

export function isGameOver({ game, series }: Board): boolean {
  return total(series) >= game;
}

export function winsNeeded(bestOf: number): number {
  return Math.floor(bestOf / 2) + 1;
}

export function isSeriesOver(series: Pair, bestOf: number): boolean {
  return Math.max(...series) >= winsNeeded(bestOf) || total(series) >= bestOf;
}

/** The events that follow `seq` without a gap. Repeats are dropped, and so is everything past a gap. */
export function following(seq: number, events: readonly MatchEvent[]): MatchEvent[] {
  const next: MatchEvent[] = [];
  for (const event of events) if (event.seq === seq + next.length + 1) next.push(event);
  return next;
}
