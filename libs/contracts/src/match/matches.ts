import { Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { Words } from '../words';
import { ShowMatch } from './shows';
import { catalogueReaders } from './tournaments';

const route = routesOf('match');

export const LONGEST_SERIES = 15;
export const matchStatuses = [
  'scheduled',
  'live',
  'break',
  'interrupted',
  'postponed',
  'finished',
  'cancelled',
] as const;
export type MatchStatus = (typeof matchStatuses)[number];

/** Has one of the two. */
export class SlotInput {
  @Id({ optional: true }) teamId?: string;
  @Nested(Words, { optional: true, doc: 'Such as "Winner of semi-final 1".' }) placeholder?: Words;
}

export class MatchInput {
  @Nested(Words) stage!: Words;
  @Instant() startsAt!: string;
  @Int({ min: 1, max: LONGEST_SERIES }) bestOf!: number;
  @Nested(SlotInput, { list: { min: 2, max: 2 } }) slots!: SlotInput[];
  @Text({ optional: true, min: 1, max: 100, doc: "The tournament's, by default." }) game?: string;
}

export class Match extends ShowMatch {
  @Id() tournamentId!: string;
  @Text() game!: string;
  @OneOf(matchStatuses) status!: MatchStatus;
  @Id({ list: true, doc: 'The shows that admit to it, without cancelled ones.' }) showIds!: string[];
}

export const listMatches = route({
  method: 'GET',
  path: '/api/admin/tournaments/:tournamentId/matches',
  summary: "List a tournament's matches in the order of play",
  access: catalogueReaders,
  query: PageQuery,
  reply: pageOf(Match),
});

export const createMatch = route({
  method: 'POST',
  path: '/api/admin/tournaments/:tournamentId/matches',
  summary: 'Create a match',
  access: ['operator'],
  idempotent: true,
  body: MatchInput,
  reply: Match,
});

export const changeMatch = route({
  method: 'PUT',
  path: '/api/admin/matches/:matchId',
  summary: 'Change a match. Giving a slot a team updates tickets and tells their holders',
  access: ['operator'],
  body: MatchInput,
  reply: Match,
});

export const deleteMatch = route({
  method: 'DELETE',
  path: '/api/admin/matches/:matchId',
  summary: 'Delete a match that has not begun and is in no show',
  access: ['operator'],
});
