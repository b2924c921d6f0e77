import { Flag, Instant, Int, Nested } from '../fields';
import { routesOf } from '../route';

const route = routesOf('payment');

export class PassOutcome {
  @Instant() finishedAt!: string;
  @Int() ordersChecked!: number;
  @Int({ doc: 'Put right by sending an event again, or taken off sale.' }) repaired!: number;
  @Int() remaining!: number;
  @Flag({ doc: 'False if it found so much that it stopped early.' }) complete!: boolean;
}

export class NightlyPassState {
  @Flag({ doc: 'Due or under way.' }) pending!: boolean;
  @Nested(PassOutcome, { nullable: true }) last!: PassOutcome | null;
}

export const readNightlyPass = route({
  method: 'GET',
  path: '/api/admin/nightly-pass',
  summary: 'Read how the last pass across the services went',
  access: ['finance'],
  reply: NightlyPassState,
});

export const requestNightlyPass = route({
  method: 'POST',
  path: '/api/admin/nightly-pass',
  summary: 'Have the pass across the services run now, in the background',
  access: ['finance'],
});
