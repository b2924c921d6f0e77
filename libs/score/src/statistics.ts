import { leaderOf, total, type MatchEvent, type Pair, type TeamSlot } from './model';

export interface GameSummary {
  game: number;
  points: Pair;
  winner: TeamSlot | null;
  durationMs: number;
}

export interface Statistics {
  games: GameSummary[];
  points: Pair;
  longestRun: Pair;
  biggestLead: Pair;
  leadChanges: number;
}

/** Works through a match's whole timeline. Whatever a correction took back does not count. */
export function statisticsOf(timeline: MatchEvent[]): Statistics {
  const statistics: Statistics = { games: [], points: [0, 0], longestRun: [0, 0], biggestLead: [0, 0], leadChanges: 0 };
  const standing = timeline.reduce(keepStanding, []);
  for (const game of new Set(standing.map((event) => event.game))) {
    const events = standing.filter((event) => event.game === game);
    const [first, last] = [events[0], events.at(-1)];
    if (!first || !last) continue;
    const winner = events.findLast(({ kind }) => kind === 'game-won')?.team ?? null;
    statistics.games.push({ game, points: last.points, winner, durationMs: last.at - first.at });
    statistics.points = [statistics.points[0] + last.points[0], statistics.points[1] + last.points[1]];
    addRunsAndLeads(statistics, events);
  }
  return statistics;
}

function keepStanding(kept: MatchEvent[], event: MatchEvent): MatchEvent[] {
  if (event.kind === 'status' && (event.status !== 'live' || kept.length > 0)) return kept;
  const standing = event.kind === 'correction' ? kept.filter((earlier) => survives(earlier, event)) : kept;
  standing.push(event);
  return standing;
}

function survives({ kind, game, series, points }: MatchEvent, correction: MatchEvent): boolean {
  if (kind === 'game-won') return within(series, correction.series);
  return game < correction.game || (game === correction.game && within(points, correction.points));
}

function within(pair: Pair, bound: Pair): boolean {
  return pair[0] <= bound[0] && pair[1] <= bound[1];
}

function addRunsAndLeads(statistics: Statistics, events: MatchEvent[]): void {
  const { longestRun, biggestLead } = statistics;
  let [run, scored] = [0, 0];
  let scorer: TeamSlot | undefined;
  let leader: TeamSlot | undefined;
  for (const { kind, team, points } of events) {
    if (kind === 'point') {
      run = (team === scorer ? run : 0) + total(points) - scored;
      scorer = team;
      if (team !== undefined) longestRun[team] = Math.max(longestRun[team], run);
    }
    scored = total(points);
    const ahead = leaderOf(points);
    if (ahead === undefined) continue;
    biggestLead[ahead] = Math.max(biggestLead[ahead], Math.abs(points[0] - points[1]));
    if (leader !== undefined && leader !== ahead) statistics.leadChanges++;
    leader = ahead;
  }
}
