import { Instant } from '../fields';
import { routesOf } from '../route';
import { ShowSetup } from './show-setup';

const route = routesOf('match');

export class NewDate {
  @Instant({ doc: 'The end, the matches, the sale and fixed refund steps move by as much.' }) doorsAt!: string;
  @Instant({ doc: 'In the future, and no later than the new doors time.' }) freeRefundsUntil!: string;
}

export const postponeShow = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/postpone',
  summary: 'Move a published show to a later time. Tickets stay valid, and holders may refund for free',
  access: ['operator'],
  idempotent: true,
  body: NewDate,
  reply: ShowSetup,
});

export const cancelShow = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/cancel',
  summary: 'Cancel a published show for good, void its tickets and refund everyone',
  access: ['operator'],
  reply: ShowSetup,
});
