import { MOST_GAMES, MOST_POINTS } from '@frontrow/contracts/match';
import { isGameOver, isSeriesOver, leaderOf, plusOne, total, type Pair, type Report } from '@frontrow/score';
import { Objection } from '../scores/rules';
import { bySlot, isCount, otherSlot, type Adapter, type Scene } from './adapter';

const HALF_ROUNDS = 12;
const HALF_ROUNDS_BY_MODE = new Map([
  ['scrimcomp2v2', 8],
  ['casual', 7],
]);
const OVERTIME_HALF_ROUNDS = 3;

interface Side {
  score?: unknown;
  name?: unknown;
  matches_won_this_series?: unknown;
}

/** What is read of a Game State Integration post. */
export interface Cs2State {
  auth?: { token?: unknown };
  provider?: { timestamp?: unknown };
  map?: { mode?: string; phase?: string; team_ct?: Side; team_t?: Side };
  round?: { phase?: string };
  phase_countdowns?: { phase?: string };
}

export function fromCs2(state: Cs2State): Adapter {
  return (scene) => {
    const { map, provider } = state;
    // The menu has no map, and warm-up rounds do not count.
    if (!map || map.phase === 'warmup') return {};
    const [ct, t] = [map.team_ct?.score, map.team_t?.score];
    if (!isCount(ct, MOST_POINTS) || !isCount(t, MOST_POINTS)) {
      return new Objection('unreadable', 'map.team_ct.score and map.team_t.score must be whole numbers.');
    }
    const version = isCount(provider?.timestamp, Number.MAX_SAFE_INTEGER) ? provider.timestamp : undefined;

    const names: Pair<unknown[]> = [[map.team_ct?.name], [map.team_t?.name]];
    const asAtStart = scene.slotOfFirst(...names);
    // Names give the same answer either way round. Without them the two differ, and the round decides.
    const ctSlot = haveSwapped(state, scene, bySlot(asAtStart, ct, t))
      ? otherSlot(scene.slotOfFirst(names[1], names[0]))
      : asAtStart;
    const points = bySlot(ctSlot, ct, t);
    if (map.phase === 'gameover') return { version, ...endOfMap(scene, points) };

    const won = bySlot(ctSlot, winsOf(map.team_ct), winsOf(map.team_t));
    // Few servers fill in the series, so the maps that we saw won are counted instead.
    const series = total(won) > 0 ? won : scene.board.series;
    const isPaused = state.phase_countdowns?.phase === 'paused';
    const status = map.phase === 'intermission' ? 'break' : isPaused ? 'interrupted' : 'live';
    return { version, status, game: total(series) + 1, series, points };
  };
}

function winsOf(side: Side | undefined): number {
  return isCount(side?.matches_won_this_series, MOST_GAMES) ? side.matches_won_this_series : 0;
}

/** Scores belong to sides. `unswapped` is the score by slot if the teams are on the sides where they began. */
function haveSwapped({ map, round }: Cs2State, { board }: Scene, unswapped: Pair): boolean {
  const half = HALF_ROUNDS_BY_MODE.get(map?.mode ?? '') ?? HALF_ROUNDS;
  const played = total(unswapped);
  const [inLast, inNext] = [areSwappedIn(played - 1, half), areSwappedIn(played, half)];
  if (inLast === inNext) return inNext;
  // Between halves the phases can lag behind the scores, so a reading in which a score would fall loses.
  const follows = (first: number, second: number): boolean => first >= board.points[0] && second >= board.points[1];
  const fitsSwapped = follows(unswapped[1], unswapped[0]);
  if (fitsSwapped !== follows(...unswapped) && played - total(board.points) <= 1) return fitsSwapped;
  return map?.phase === 'live' && round?.phase !== 'over' ? inNext : inLast;
}

/** Rounds count from 0. Teams change sides in the middle of each overtime, and not between two. */
function areSwappedIn(round: number, half: number): boolean {
  if (round < 2 * half) return round >= half;
  return Math.ceil(Math.floor((round - 2 * half) / OVERTIME_HALF_ROUNDS) / 2) % 2 === 0;
}

function endOfMap({ board, bestOf }: Scene, points: Pair): Report {
  const winner = leaderOf(points);
  const series = isGameOver(board) || winner === undefined ? board.series : plusOne(board.series, winner);
  return { status: isSeriesOver(series, bestOf) ? 'finished' : 'break', game: board.game, series, points };
}
