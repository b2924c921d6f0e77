import { Id, Nested, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';
import { ImageUrl } from './images';
import { catalogueReaders } from './tournaments';

const route = routesOf('match');

export const shortNameTaken = refusal('SHORT_NAME_TAKEN', 409, 'Another team has this short name.');

export class TeamInput {
  @Nested(Words) name!: Words;
  @Text({ max: 12, pattern: /^\S+$/, doc: 'Such as NOVA. No two teams share one.' }) shortName!: string;
  @ImageUrl() logoUrl?: string | null;
}

export class Team {
  @Id() id!: string;
  @Nested(Words) name!: Words;
  @Text() shortName!: string;
  @Text({ nullable: true }) logoUrl!: string | null;
}

export const listTeams = route({
  method: 'GET',
  path: '/api/admin/teams',
  summary: 'List teams by short name',
  access: catalogueReaders,
  query: PageQuery,
  reply: pageOf(Team),
});

export const createTeam = route({
  method: 'POST',
  path: '/api/admin/teams',
  summary: 'Create a team',
  access: ['operator'],
  idempotent: true,
  body: TeamInput,
  reply: Team,
});

export const changeTeam = route({
  method: 'PUT',
  path: '/api/admin/teams/:teamId',
  summary: 'Change a team, and so the shows that it plays in',
  access: ['operator'],
  body: TeamInput,
  reply: Team,
});

export const deleteTeam = route({
  method: 'DELETE',
  path: '/api/admin/teams/:teamId',
  summary: 'Delete a team that has no matches',
  access: ['operator'],
});
