import { MOST_GAMES } from '@frontrow/contracts/match';
import type { PlayStatus } from '@frontrow/score';
import { Objection } from '../scores/rules';
import { bySlot, isCount, otherSlot, type Adapter } from './adapter';

const STATUSES = new Map<unknown, PlayStatus>([
  ['not_started', 'scheduled'],
  ['running', 'live'],
  ['finished', 'finished'],
  ['postponed', 'postponed'],
  ['canceled', 'cancelled'],
]);

type Some<Item> = (Partial<Item> | null)[];

/** What is read of a match. `modified_at` is not, because it can predate the result that it comes with. */
export interface PandaScoreMatch {
  id: number;
  status?: unknown;
  opponents?: Some<{ opponent: { id?: number; name?: unknown; acronym?: unknown } | null }>;
  results?: Some<{ team_id: number; score: unknown }>;
  games?: Some<{ position: number; status: string; winner: { id?: number | null } | null }>;
}

export function fromPandaScore(match: PandaScoreMatch): Adapter {
  return (scene) => {
    const status = STATUSES.get(match.status);
    if (!status) return new Objection('unreadable', `status must be one of ${[...STATUSES.keys()].join(', ')}.`);
    if (status !== 'live' && status !== 'finished') return { status };

    const [first, second] = listOf(match.opponents).map(({ opponent }) => opponent);
    const [firstWins, secondWins] = [first, second].map(
      (team) => team && listOf(match.results).find(({ team_id }) => team_id === team.id)?.score,
    );
    if (!first || !second || !isCount(firstWins, MOST_GAMES) || !isCount(secondWins, MOST_GAMES)) {
      return new Objection('unreadable', 'The match needs two opponents, each with a result.');
    }
    const slot = scene.slotOfFirst([first.name, first.acronym], [second.name, second.acronym]);
    const listed = listOf(match.games);
    if (!listed.every(({ position = 0 }) => isCount(position, MOST_GAMES))) {
      return new Objection('unreadable', `A game's position must be a whole number up to ${MOST_GAMES}.`);
    }
    const games = listed.sort((a, b) => Number(a.position) - Number(b.position));
    const winners = games.flatMap(({ winner }) =>
      winner?.id ? [winner.id === first.id ? slot : otherSlot(slot)] : [],
    );
    const isPlaying = games.some((game) => game.status === 'running');
    const game = isPlaying && status === 'live' ? firstWins + secondWins + 1 : undefined;
    return { status, game, series: bySlot(slot, firstWins, secondWins), winners };
  };
}

function listOf<Item>(items: Some<Item> | undefined): Partial<Item>[] {
  return Array.isArray(items) ? items.filter((item) => item !== null) : [];
}
