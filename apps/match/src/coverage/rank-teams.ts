import type { ScoredMatch, Standing } from '@frontrow/contracts/match';
import { leaderOf, type Pair } from '@frontrow/score';

export function rankTeams(matches: ScoredMatch[], cheers: Map<string, Pair>): Standing[] {
  const table = new Map<string, Standing>();
  for (const { id, slots, board } of matches) {
    for (const slot of [0, 1] as const) {
      const team = slots[slot];
      if (!team?.teamId) continue;
      const row = table.get(team.teamId) ?? { team, won: 0, drawn: 0, lost: 0, gamesWon: 0, gamesLost: 0, cheers: 0 };
      table.set(team.teamId, row);
      row.cheers += cheers.get(id)?.[slot] ?? 0;
      if (board.status !== 'finished') continue;
      const winner = leaderOf(board.series);
      row[winner === undefined ? 'drawn' : winner === slot ? 'won' : 'lost']++;
      row.gamesWon += board.series[slot];
      row.gamesLost += board.series[slot === 0 ? 1 : 0];
    }
  }
  const difference = ({ gamesWon, gamesLost }: Standing): number => gamesWon - gamesLost;
  return [...table.values()].sort((a, b) => b.won - a.won || b.drawn - a.drawn || difference(b) - difference(a));
}
