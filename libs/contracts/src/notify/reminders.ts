import { Flag } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('notify');

export const tooLateToRemind = refusal('TOO_LATE_TO_REMIND', 409, 'The reminders for this sale have already gone.');

export class SaleReminder {
  @Flag() wanted!: boolean;
}

export const readSaleReminder = route({
  method: 'GET',
  path: '/api/shows/:showId/reminder',
  summary: "Read whether I will be reminded of a show's sale",
  access: 'fan',
  reply: SaleReminder,
});

export const changeSaleReminder = route({
  method: 'PUT',
  path: '/api/shows/:showId/reminder',
  summary: "Ask to be reminded before a show's sale opens, or not to be",
  access: 'fan',
  body: SaleReminder,
  reply: SaleReminder,
});
