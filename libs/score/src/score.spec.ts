import fc from 'fast-check';
import { boardAfter, eventsBetween, following, statisticsOf, type Board, type MatchEvent, type Report } from '.';

function timeline(...reports: Report[]) {
  const events: MatchEvent[] = [];
  for (const report of reports) {
    for (const event of eventsBetween(boardAfter(events.at(-1)), report)) {
      events.push({ ...event, seq: events.length + 1, at: events.length * 1000 });
    }
  }
  return events;
}

const upTo = (max: number) => fc.tuple(fc.nat(max), fc.nat(max));
const boards: fc.Arbitrary<Board> = fc
  .tuple(fc.constantFrom('live' as const, 'break' as const), upTo(3), upTo(16), fc.nat(1))
  .map(([status, series, points, next]) => ({
    status,
    series,
    points,
    game: Math.max(1, series[0] + series[1] + next),
  }));

it('leads from any board to any report, and makes nothing of the same report again', () => {
  const property = fc.property(boards, boards, (from, to) => {
    expect(boardAfter(eventsBetween(from, to).at(-1) ?? from)).toEqual(to);
    expect(eventsBetween(to, to)).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

it('tells the last point before the win, and the win before the break', () => {
  const events = timeline({ points: [12, 3] }, { points: [13, 3], series: [1, 0], status: 'break' });
  expect(events.map(({ kind }) => kind)).toEqual(['status', 'point', 'point', 'game-won', 'status']);
});

it("ends a series that a feed skipped with its winner's game", () => {
  const wins = timeline({ series: [2, 1] }).filter(({ kind }) => kind === 'game-won');
  expect(wins.map(({ team }) => team)).toEqual([1, 0, 0]);
});

it('drops repeats and stops at a gap', () => {
  const events = [2, 3, 3, 4, 6].map((seq) => ({ seq }) as MatchEvent);
  expect(following(2, events).map(({ seq }) => seq)).toEqual([3, 4]);
});

it('leaves what a correction took back out of the statistics', () => {
  const scores = [
    [0, 1],
    [0, 2],
    [0, 3],
    [0, 1],
    [1, 1],
    [2, 1],
  ] as Board['points'][];
  const statistics = statisticsOf(timeline(...scores.map((points) => ({ points })), { series: [1, 0] }));
  expect(statistics).toMatchObject({ points: [2, 1], longestRun: [2, 1], biggestLead: [1, 1], leadChanges: 1 });
  expect(statistics.games).toMatchObject([{ game: 1, points: [2, 1], winner: 0 }]);
});
