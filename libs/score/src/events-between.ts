import { boardAfter, plusOne, total, type Board, type Happening, type Pair, type TeamSlot } from './model';

/** What a feed or a scorer says the board is now. Whatever it leaves out is unchanged. */
export interface Report extends Partial<Board> {
  /** The winner of each game so far, if the source knows their order. */
  winners?: TeamSlot[];
}

/** Tells the way from a board to a report as events. Feeds send states, not changes, so a repeat gives none. */
export function eventsBetween(from: Board, report: Report): Happening[] {
  const series = report.series ?? from.series;
  const game = report.game ?? Math.max(from.game, total(series));
  const points = report.points ?? (game === from.game ? from.points : [0, 0]);

  const events: Happening[] = [];
  let board = from;
  const add = (kind: Happening['kind'], change: Partial<Board>, team?: TeamSlot): void => {
    board = boardAfter({ ...board, ...change });
    events.push({ kind, ...(team !== undefined && { team }), ...board });
  };
  const resume = (): void => {
    if (board.status !== 'live') add('status', { status: 'live' });
  };
  const play: typeof add = (...event) => {
    resume();
    add(...event);
  };

  if (report.status === 'live') resume();
  if (game < from.game || fell(from.series, series) || (game === from.game && fell(from.points, points))) {
    add('correction', { game, series, points });
  }
  // A feed may have skipped whole games.
  while (true) {
    if (board.game === game && total(points) > total(board.points))
      play('point', { points }, riser(board.points, points));
    if (total(board.series) < Math.min(total(series), board.game)) {
      const team = nextWinner(board.series, series, report.winners);
      play('game-won', { series: plusOne(board.series, team) }, team);
    } else if (board.game < game) play('game-started', { game: board.game + 1, points: [0, 0] });
    else break;
  }
  if (report.status && report.status !== board.status) add('status', { status: report.status });
  return events;
}

function fell(before: Pair, after: Pair): boolean {
  return after[0] < before[0] || after[1] < before[1];
}

/** Nobody, if both rose. */
function riser(before: Pair, after: Pair): TeamSlot | undefined {
  if (after[0] === before[0]) return 1;
  return after[1] === before[1] ? 0 : undefined;
}

function nextWinner(before: Pair, after: Pair, winners: TeamSlot[] = []): TeamSlot {
  // With no order given, the leader's wins come last: a series ends with its winner's game.
  return riser(before, after) ?? winners[total(before)] ?? (after[0] > after[1] ? 1 : 0);
}
