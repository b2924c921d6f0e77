import type { TeamSlot } from '@frontrow/score';
import { Int } from '../fields';
import { routesOf } from '../route';

const route = routesOf('match');

export class Cheer {
  @Int({ max: 1, doc: 'The slot.' }) team!: TeamSlot;
  @Int({ min: 1, max: 20, doc: 'Since the last request.' }) taps!: number;
}

export const cheerTeam = route({
  method: 'POST',
  path: '/api/matches/:matchId/cheers',
  summary: 'Cheer for a team',
  access: 'fan',
  idempotent: true,
  body: Cheer,
});
