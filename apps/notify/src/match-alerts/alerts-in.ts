import type { ScoreChange } from '@frontrow/contracts/match';
import type { FollowerQuery } from '@frontrow/contracts/user';
import { derivedId } from '@frontrow/secrets';
import { inBoth, type Content } from '../kinds/wording';

export interface Alert {
  /** The same for the same news, so that play resumed or a game won again after a correction is told once. */
  id: string;
  audience: FollowerQuery;
  content: Content;
}

export function alertsIn({ match: { id: matchId, slots }, events }: ScoreChange): Alert[] {
  const teams = inBoth((language) => slots.map(({ name }) => name[language]).join(' vs '));
  // A feed that catches up brings several games at once, and only the last is news.
  const won = events.findLast(({ kind }) => kind === 'game-won');
  const winner = won?.team === undefined ? undefined : slots[won.team];
  if (won && winner?.teamId) {
    const params = { matchId, teams, team: winner.name, game: String(won.game), score: won.series.join(':') };
    const audience: FollowerQuery = { alert: 'gameWon', subjectIds: [winner.teamId] };
    return [{ id: derivedId(matchId, won.game, winner.teamId), audience, content: { kind: 'game_won', params } }];
  }
  const [first] = events;
  const isStart = first?.kind === 'status' && first.status === 'live' && first.game === 1;
  if (won || !isStart || first.points.some(Boolean)) return [];
  const subjectIds = [matchId, ...slots.flatMap(({ teamId }) => teamId ?? [])];
  const content: Content = { kind: 'match_started', params: { matchId, teams } };
  return [{ id: derivedId(matchId), audience: { alert: 'matchStarted', subjectIds }, content }];
}
