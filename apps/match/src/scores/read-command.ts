import { invalidInput, type Refusal } from '@frontrow/contracts';
import { MOST_POINTS, type ScorerCommand } from '@frontrow/contracts/match';
import { eventsBetween, hasEnded, isGameOver, plusOne, type Board, type Happening } from '@frontrow/score';
import { Objection } from './rules';

/** What a scorer's tap does to the board. */
export function readCommand(board: Board, command: ScorerCommand): Happening[] | Objection | Refusal {
  const { action, team, status, game = board.game, series = board.series, points = board.points } = command;
  if (action === 'status')
    return status ? eventsBetween(board, { status }) : invalidInput({ detail: 'Give a status.' });
  // A result can still be put right after the end, but only by hand.
  if (action === 'correct') {
    if (board.status === 'scheduled') return new Objection('status', 'The match has not begun.');
    return [{ kind: 'correction', status: board.status, game, series, points }];
  }
  if (hasEnded(board.status)) return new Objection('ended', `The match is ${board.status}.`);
  if (action === 'next-game') return eventsBetween(board, { game: board.game + 1 });

  if (team === undefined) return invalidInput({ detail: 'Give a team.' });
  if (isGameOver(board)) return new Objection('game-over', `Game ${board.game} has been won.`);
  if (action === 'win-game') return eventsBetween(board, { series: plusOne(board.series, team) });
  if (board.points[team] >= MOST_POINTS) return new Objection('impossible', `A game ends by ${MOST_POINTS} points.`);
  return eventsBetween(board, { points: plusOne(board.points, team) });
}
