import type { ScoreFault } from '@frontrow/contracts/match';
import { hasEnded, total, winsNeeded, type Board, type Happening, type PlayStatus } from '@frontrow/score';
import { allows, matchLifecycle } from '@frontrow/state-machine/lifecycles';

type Action = keyof typeof matchLifecycle.actions;

/** Why the match will not take some input. */
export class Objection {
  constructor(
    readonly fault: ScoreFault,
    readonly detail: string,
  ) {}
}

export function actionBetween(from: PlayStatus, to: PlayStatus): Action | undefined {
  const actions = Object.keys(matchLifecycle.actions) as Action[];
  return actions.find((action) => matchLifecycle.actions[action].to === to && allows(matchLifecycle, action, from));
}

export function objectToScore({ game, series }: Pick<Board, 'game' | 'series'>, bestOf: number): Objection | undefined {
  // Whoever has enough wins has won the last game that was played.
  const isDecided = Math.max(...series) === winsNeeded(bestOf);
  const fits = game <= bestOf && total(series) <= game && Math.max(...series) <= winsNeeded(bestOf);
  if (fits && !(isDecided && game > total(series))) return undefined;
  return new Objection('impossible', `A best of ${bestOf} cannot stand at ${series.join(':')} in game ${game}.`);
}

export function objectToSteps(from: PlayStatus, happenings: Happening[]): Objection | undefined {
  let before = from;
  for (const { status } of happenings) {
    if (status !== before && !actionBetween(before, status)) {
      return hasEnded(before)
        ? new Objection('ended', `The match is ${before}.`)
        : new Objection('status', `A match cannot go from ${before} to ${status}.`);
    }
    before = status;
  }
  return undefined;
}
