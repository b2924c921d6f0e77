import { Text } from '../fields';
import { routesOf } from '../route';

const route = routesOf('ticket');

export class SeatStates {
  @Text({ doc: 'A letter for each seat: (a)vailable, (h)eld, (s)old, (b)locked, (q)uarantined or (r)emoved.' })
  states!: string;
}

export const readSeatStates = route({
  method: 'GET',
  path: '/api/admin/shows/:showId/seat-states',
  summary: 'Read the state of every seat, a moment ago',
  access: ['operator', 'finance'],
  reply: SeatStates,
});
