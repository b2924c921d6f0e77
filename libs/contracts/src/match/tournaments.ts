import { Id, Nested, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';

const route = routesOf('match');

/** All staff need to name shows and teams. Only operators change them. */
export const catalogueReaders = ['operator', 'finance', 'support', 'gate'] as const;

export const stillInUse = refusal('STILL_IN_USE', 409, 'Something else still refers to this.');

export class TournamentInput {
  @Nested(Words) name!: Words;
  @Text({ min: 1, max: 100, doc: 'What its matches play, unless they name another game.' }) game!: string;
}

export class Tournament extends TournamentInput {
  @Id() id!: string;
}

export const listTournaments = route({
  method: 'GET',
  path: '/api/admin/tournaments',
  summary: 'List tournaments, newest first',
  access: catalogueReaders,
  query: PageQuery,
  reply: pageOf(Tournament),
});

export const readTournament = route({
  method: 'GET',
  path: '/api/admin/tournaments/:tournamentId',
  summary: 'Read a tournament',
  access: catalogueReaders,
  reply: Tournament,
});

export const createTournament = route({
  method: 'POST',
  path: '/api/admin/tournaments',
  summary: 'Create a tournament',
  access: ['operator'],
  idempotent: true,
  body: TournamentInput,
  reply: Tournament,
});

export const changeTournament = route({
  method: 'PUT',
  path: '/api/admin/tournaments/:tournamentId',
  summary: 'Change a tournament',
  access: ['operator'],
  body: TournamentInput,
  reply: Tournament,
});

export const deleteTournament = route({
  method: 'DELETE',
  path: '/api/admin/tournaments/:tournamentId',
  summary: 'Delete a tournament that has no matches or shows',
  access: ['operator'],
});
