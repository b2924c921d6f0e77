import { Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('ticket');

export const seatsInUse = refusal('SEATS_IN_USE', 409, 'Held or sold seats would be removed or relabelled.');

export class InventoryLayout {
  @Text({ min: 1, max: 64 }) layoutHash!: string;
}

/** Refuses with SEATS_IN_USE and the `seats`. Naming the layout that the show already has succeeds. */
export const setInventoryLayout = route({
  method: 'PUT',
  path: '/internal/shows/:showId/layout',
  summary: "Move a show's seats to another layout",
  access: 'service',
  body: InventoryLayout,
});
